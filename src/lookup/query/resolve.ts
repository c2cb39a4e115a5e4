import { findRefusedResource, parseError } from "../../kubernetes/errors.ts";
import { isChartValues, VALUES } from "../../kubernetes/helm.ts";
import { findValuePaths } from "../../kubernetes/helm-errors.ts";
import { typesByName } from "../../model/catalog.ts";
import { declaredFields } from "../../model/rewrite.ts";
import { typesNamed } from "../../model/type-names.ts";
import { familyKey, isApiVersion } from "../../model/versions.ts";
import { hasKinds, type Types } from "../declarations.ts";
import { keepProse, shortened, unwrapped, withoutObjects } from "../paste/clean.ts";
import { resolvePaste } from "../paste/paste.ts";
import { foreignNoticeIn } from "../paste/subjects.ts";
import { BANDS, bestFirst, type Resolved } from "./answer.ts";
import { resolveComplaints } from "./errors.ts";
import { resolveName } from "./names.ts";
import { resolveBodyFields, resolveCalls } from "./operations.ts";
import { parsePath } from "./path-query.ts";
import { inOtherVersion, resolvePathQuery } from "./paths.ts";
import { quotedPhrases } from "./phrases.ts";

const LONGEST_NAME = 400;

/** What the API server says, under whatever wraps it. An object that it quotes is read only if nothing else complains. */
function resolveError(line: string, release: Types): Resolved | undefined {
  const texts = [withoutObjects(line), line].map(shortened);
  const all = texts.map(parseError).find(({ length }) => length) ?? [];
  // Every kind has a `spec`, so where none is named, the rest of the message says more.
  const complaints = all.filter(({ kind, names }) => kind || names.join() !== "spec");
  const subjects = complaints.flatMap(({ kind }) => kind ?? []);
  const refused = findRefusedResource(line);
  if (refused && hasKinds(release) && !typesNamed(refused, release).length) subjects.push(refused);
  const notice = texts.map((text) => foreignNoticeIn(text, release)).find(Boolean);
  if (notice) return { form: "error", answers: [], calls: [], subjects, notice };
  const answers = bestFirst(resolveComplaints(complaints, release));
  if (!answers.length && !subjects.length) return undefined;
  const words = answers.length ? undefined : keepProse(texts[0] ?? "");
  return { form: "error", subjects, answers, calls: [], words };
}

const MOST_VALUES = 12;

/** A chart's values, as its templates, Helm's flags and Helm's errors name them. */
function resolveValues(line: string, release: Types): Resolved | undefined {
  const values = typesByName(release).get(VALUES);
  if (!values || !isChartValues(values)) return undefined;
  const isTopKey = (name: string) => declaredFields(values.shape).some((field) => field.name === name);
  const paths = findValuePaths(shortened(line), isTopKey).slice(0, MOST_VALUES);
  const form = paths.length === 1 && !/error|warning/i.test(line) ? "path" : "error";
  const answers = paths.flatMap((names, complaint) =>
    resolvePathQuery({ names: [VALUES, ...names] }, release).map((one) =>
      form === "error" ? { ...one, complaint } : one,
    ),
  );
  return answers.length ? { form, subjects: [], answers: bestFirst(answers), calls: [] } : undefined;
}

function resolveTyped(query: string, release: Types): Resolved {
  const calls = resolveCalls(query, release);
  const path = parsePath(query);
  if (!path) {
    const answers = bestFirst(resolveName(query.replace(/^[`'"]|[`'":?]$/g, ""), release));
    return { form: "name", subjects: [], answers, calls, words: query };
  }
  const answers = bestFirst([...resolveBodyFields(query, release), ...resolvePathQuery(path, release)]);
  const words = answers.some(({ guess }) => !guess) ? undefined : query;
  return { form: "path", subjects: path.names.slice(0, 1), answers, calls, words };
}

/** What anything typed or pasted stands for in a release. It needs no descriptions and no index. */
export function resolveQuery(text: string, release: Types): Resolved {
  const line = unwrapped(text);
  const error = resolveValues(line, release) ?? resolveError(line, release);
  if (error) return error;
  const query = text.trim().replace(/\s+/g, " ");
  if (query.length > LONGEST_NAME) return resolvePaste(text, line, release);
  const typed = resolveTyped(query, release);
  const own = [...typed.answers, ...typed.calls];
  const isData = typed.form === "name" && /[^\s:]["']?\s?[:=]\s?[^\s:]/.test(query);
  // What begins with a slash may be a route as well as a pointer.
  const isExact = own.some(({ guess }) => !guess) && !isData && !query.startsWith("/");
  if (isExact || quotedPhrases(query).length) return typed;

  const pasted = resolvePaste(text, line, release);
  const isWords = !/["':=/(]/.test(query) && !pasted.answers.length && !pasted.calls.length;
  // A path with a slip in it is still a path, though its last names alone may be found too.
  const isNear = own.some(({ score, guess }) => score > BANDS.text && guess !== "partial");
  if (isWords || (isNear && !isData && !pasted.calls.length)) return typed;
  if (typed.form === "name") return pasted;
  // Another API version may have the field that is missing from the one that was named.
  const [[named], [mentioned]] = [typed.answers, pasted.answers];
  if (named && mentioned?.field && mentioned.type !== named.type && familyKey(mentioned.type) === familyKey(named.type))
    return typed;
  const version = parsePath(query)?.names.find(isApiVersion);
  const before = pasted.answers.map((one) => (one.type.resource ? inOtherVersion(one, version) : one));
  const after = typed.answers.map((one) => ({ ...one, score: Math.min(one.score, BANDS.mentioned + one.score / 100) }));
  return { ...typed, answers: bestFirst([...before, ...after]), calls: [...pasted.calls, ...typed.calls] };
}
