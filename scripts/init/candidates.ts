import { posix } from "node:path";
import { groupBy } from "../../src/model/memo.ts";
import { byCodePoint } from "../../src/model/order.ts";
import { defaultApiId } from "../config/names.ts";
import type { Sniffed } from "./sniff.ts";

/** An API that a repository seems to hold. */
export interface Candidate {
  form: Sniffed["form"];
  id: string;
  /** Files, and folders with a slash at their end. */
  sources: string[];
  /** Sources that add to these, and can be done without. */
  extras: string[];
}

/** Whether a path is a source, or lies in it. */
export const isWithin = (path: string, source: string) =>
  source === "./" || path === source || (source.endsWith("/") && path.startsWith(source));

const parentFolder = ({ path }: Sniffed) => `${posix.dirname(path)}/`;
const countSegments = (path: string) => path.split("/").length;
const isExample = (path: string) => /(?:^|\/)(?:examples?|samples?|demos?)\//i.test(path);

/** Where generators write, before copies for charts, bundles and docs; then the nearest to the root. */
function byLikelihood(a: string, b: string): number {
  const isCopy = (path: string) =>
    Number(/(?:^|\/)(?:charts?|helm|bundles?|dist|docs?|build)\//i.test(path) || isExample(path));
  return (
    isCopy(a) - isCopy(b) ||
    countSegments(a) - countSegments(b) ||
    Number(a.endsWith(".json")) - Number(b.endsWith(".json")) ||
    byCodePoint(a, b)
  );
}

/** The folders of some files, each once. A folder stands for those below it. A file at the root stands for itself. */
function listFolders(files: Sniffed[]): string[] {
  const all = [...new Set(files.map((file) => (parentFolder(file) === "./" ? file.path : parentFolder(file))))].sort(
    byCodePoint,
  );
  return all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
}

/** A repository has each CRD several times. The fewest places that have them all once are chosen. */
function crdSources(all: Sniffed[]): { sources: string[]; kinds: Set<string> } {
  const crds = all.flatMap((file) => (file.form === "crds" ? [file] : []));
  const places = [...groupBy(crds, (file) => (file.isMixed ? file.path : parentFolder(file)))].map(([path, files]) => ({
    path,
    files,
    kinds: files.flatMap(({ kinds }) => kinds),
    isMixed: Number(files.some(({ isMixed }) => isMixed)),
  }));
  places.sort(
    (a, b) => a.isMixed - b.isMixed || new Set(b.kinds).size - new Set(a.kinds).size || byLikelihood(a.path, b.path),
  );
  const kinds = new Set<string>();
  const sources = places.flatMap(({ path, files, kinds: own }) => {
    const isClean =
      path !== "./" &&
      all.every(
        (file) => !file.path.startsWith(path) || files.some((one) => one === file) || file.form === "manifests",
      );
    const isNew = new Set(own).size === own.length && !own.some((kind) => kinds.has(kind));
    const fresh = files.filter(
      (file) => !file.kinds.some((kind) => kinds.has(kind)) && file.kinds.map((kind) => kinds.add(kind)),
    );
    return isClean && isNew ? path : fresh.map((file) => file.path);
  });
  return { sources, kinds };
}

/** `api/v1/` and `api/v1beta1/` are `api/`, where the next version will be too. */
const aboveVersion = (file: Sniffed): Sniffed => ({
  ...file,
  path: file.path.replace(/(?<=.\/)v\d\w*\/(?=[^/]+$)/, ""),
});

/** The whole of `api/` or `proto/` will also have the next package, unless it has files that are another API. */
function listApiFolders(files: Sniffed[], all: Sniffed[]): string[] {
  const atRoot = (file: Sniffed): Sniffed => {
    const [root] = /^(?:.*?\/)??(?:apis?|protos?)\//.exec(file.path) ?? [];
    const isShared = !root || all.some(({ form, path }) => form !== file.form && path.startsWith(root));
    return isShared ? aboveVersion(file) : { ...file, path: root + posix.basename(file.path) };
  };
  return listFolders(files.map(atRoot));
}

function findOperator(all: Sniffed[], name: string): Candidate[] {
  const { sources, kinds } = crdSources(all);
  const types = all.filter(({ form, path }) => form === "go" && /(?:^|\/)apis?\//.test(path) && !isExample(path));
  const go = listApiFolders(types, all);
  if (sources.length === 0) return go.length ? [{ form: "crds", id: name, sources: go, extras: [] }] : [];
  const samples = all.filter(
    (file) =>
      file.form === "manifests" && /(?:^|\/)samples\//.test(file.path) && file.kinds.some((kind) => kinds.has(kind)),
  );
  return [{ form: "crds", id: name, sources, extras: [...go, ...listFolders(samples)] }];
}

/** Each chart that is no subchart. */
function findCharts(all: Sniffed[], name: string): Candidate[] {
  const charts = all.flatMap((file) => (file.form === "chart" && !isExample(file.path) ? [file] : []));
  const isInner = (file: Sniffed) => charts.some((other) => other !== file && isWithin(file.path, parentFolder(other)));
  return charts
    .filter((file) => !isInner(file))
    .map((file) => ({
      form: "chart",
      id: defaultApiId(file.title || name),
      sources: [parentFolder(file)],
      extras: [],
    }));
}

/** The APIs among a repository's files. `name` is the id of one that has no title of its own. */
export function chooseCandidates(sniffed: Sniffed[], name: string): Candidate[] {
  const charts = findCharts(sniffed, name);
  const chartFolders = charts.flatMap(({ sources }) => sources);
  // A chart has its own schema and CRDs.
  const all = sniffed.filter(({ path }) => !chartFolders.some((folder) => isWithin(path, folder)));
  const withForm = (form: Sniffed["form"]) => all.filter((file) => file.form === form && !isExample(file.path));
  const documents = all
    .flatMap((file) => (file.form === "openapi" ? [file] : []))
    .sort((a, b) => byLikelihood(a.path, b.path));
  const own = documents.some(({ path }) => !isExample(path))
    ? documents.filter(({ path }) => !isExample(path))
    : documents;
  // Google's own files lie in many repositories, for their imports.
  const protos = withForm("protobuf").filter(
    ({ path }) => !/(?:^|\/)(?:google\/(?:api|protobuf|rpc|type)|protoc-gen-\w+|buf\/validate)\//.test(path),
  );
  const hasService = protos.some((file) => file.form === "protobuf" && file.hasService);
  const generated = own.filter(({ isFromProtobuf }) => hasService && isFromProtobuf);
  // Documents of one title are one API in several forms.
  const rest = [
    ...groupBy(
      own.filter((one) => !generated.includes(one)),
      ({ title }) => defaultApiId(title || name),
    ),
  ].map(([id, [best]]): Candidate => ({ form: "openapi", id, sources: best ? [best.path] : [], extras: [] }));
  const found = [...findOperator(all, name), ...rest];
  // Messages alone, and JSON Schemas, also lie about in repositories whose API is something else.
  if (protos.length && (hasService || found.length + charts.length === 0)) {
    // A document adds its credentials and errors. Several may be copies in other formats.
    const extras = generated.length === 1 ? generated.map(({ path }) => path) : [];
    found.push({ form: "protobuf", id: name, sources: listApiFolders(protos, all), extras });
  }
  const schemas = found.length + charts.length ? [] : withForm("schema").map(({ path }) => path);
  return schemas.length ? [{ form: "schema", id: name, sources: schemas, extras: [] }] : [...found, ...charts];
}
