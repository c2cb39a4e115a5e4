import { findRemoval, isAtLeast, isOffByDefault } from "../../kubernetes/deprecations.ts";
import { type Kind, splitGroup } from "../../kubernetes/manifests.ts";
import { kubernetesRelease } from "../../kubernetes/release.ts";
import { isKubernetesName, isKubernetesOwn } from "../../kubernetes/types.ts";
import { address } from "../../model/addresses.ts";
import { formatApiVersion, typesByName } from "../../model/catalog.ts";
import { pathOfType } from "../../model/field-paths.ts";
import { childAt, isMapping, textAt } from "../../model/json.ts";
import type { Loader } from "../../model/loader.ts";
import { memoize } from "../../model/memo.ts";
import type { Outline } from "../../model/outline.ts";
import { presence } from "../../model/presence.ts";
import { fold } from "../../model/spelling.ts";
import { editDistance, nearest } from "../../model/suggest.ts";
import type { Type } from "../../model/types.ts";
import { byPreference, listSuccessors } from "../../model/versions.ts";
import type { Chosen } from "../documents/releases.ts";
import { ADDED, INPUT_API, type LinkedFault, type Target, targetAt } from "../documents/target.ts";
import { type Cause, CONCEALED, type Fault, fault, listed, type Severity, shortened } from "../finding.ts";
import { stageWarning } from "../warnings.ts";

/** A stray line below `kind` becomes part of it. */
const plainly = (text: string) => (/^[\w./-]{1,120}$/.test(text) ? text : CONCEALED);

const quoteKind = ({ apiVersion, kind }: Kind) => `\`${plainly(apiVersion)}\` ${plainly(kind)}`;
const declaredKind = ({ resource }: Type): Kind[] =>
  resource ? [{ apiVersion: formatApiVersion(resource), kind: resource.kind }] : [];
const kindKey = ({ apiVersion, kind }: Kind) => `${apiVersion} ${kind}`;

const typesByKind = memoize(
  (release: Outline) =>
    new Map(release.types.flatMap((type) => declaredKind(type).map((kind) => [kindKey(kind), type]))),
);

function servedIn(release: Outline, kind: Kind): Type | undefined {
  const type = typesByKind(release).get(kindKey(kind));
  return type?.resource?.served === false ? undefined : type;
}

export function isKnownKind(kind: Kind, all: Chosen[]): boolean {
  return all.some(({ releases }) => releases.some((release) => typesByKind(release).has(kindKey(kind))));
}

/** ": use `apps/v1`", and the link to that, if the release has the kind in another version. */
function wayOn(type: Type, release: Outline, { root }: Chosen) {
  const [heir] = listSuccessors(type, release);
  return {
    cure: heir?.resource ? `: use \`${formatApiVersion(heir.resource)}\`.` : ".",
    link: heir && address(root, { type: heir }),
  };
}

function atVersion(severity: Severity, cause: Cause, message: string, link: string | null): LinkedFault {
  return { at: ["apiVersion"], severity, cause, message, link };
}

/** Why the chosen release does not take a kind that its API knows. */
function explainByHistory(kind: Kind, chosen: Chosen): LinkedFault | undefined {
  const { release, releases, root } = chosen;
  const { ended, arrives } = presence(releases, release.name, (one) => servedIn(one, kind));
  const holder = ended?.last ?? arrives ?? release;
  const type = typesByKind(holder).get(kindKey(kind));
  if (!type) return undefined;
  const { cure, link = address({ ...root, release: holder.name }, { type }) } = wayOn(type, release, chosen);
  if (ended) return atVersion("error", "removed", `${quoteKind(kind)} was removed in ${ended.gone.name}${cure}`, link);
  if (holder === release)
    return atVersion("error", "removed", `${quoteKind(kind)} is not served in ${release.name}${cure}`, link);
  return atVersion(
    "error",
    "not-in-release",
    `${quoteKind(kind)} needs ${holder.name}, and this is ${release.name}${cure}`,
    link,
  );
}

const servedKinds = memoize((release: Outline) =>
  release.types.filter((type) => type.resource && type.resource.served !== false).sort(byPreference),
);

function listServed(all: Chosen[]) {
  return all.flatMap(({ api, release, root }) =>
    servedKinds(release).flatMap((type) =>
      declaredKind(type).map((one) => ({ ...one, type, link: api.startsWith(ADDED) ? null : address(root, { type }) })),
    ),
  );
}

/** A version of a built-in kind that went before the oldest release of the reference. */
async function explainRemoval(loader: Loader, kind: Kind, chosen: Chosen): Promise<LinkedFault | undefined> {
  const removal = findRemoval(kind);
  if (!removal || !chosen.release.types.some(isKubernetesOwn)) return undefined;
  const release = kubernetesRelease(await loader.release(chosen.api, chosen.release.name));
  if (!isAtLeast(release, removal.removed)) return undefined;
  const heirs = listServed([chosen]).filter((one) => one.kind === kind.kind && isKubernetesName(one.type.name));
  const heir = heirs.find((one) => splitGroup(one.apiVersion) === splitGroup(kind.apiVersion)) ?? heirs[0];
  const cure = heir ? `use \`${heir.apiVersion}\`` : removal.cure;
  const message = `${quoteKind(kind)} was removed in ${removal.removed}${cure ? `: ${cure}` : ""}.`;
  return atVersion("error", "removed", message, heir?.link ?? null);
}

/** The API that would have the kind if there were such a one. */
function findOwner({ apiVersion, kind }: Kind, all: Chosen[]): Chosen | undefined {
  const group = splitGroup(apiVersion);
  const owns = (type: Type, api: string) => {
    const { resource } = type;
    // The input may bring only some of a group's CRDs.
    if (resource?.group === group) return api !== INPUT_API || resource?.kind === kind;
    // A CRD's group has a dot, so `app/v1` can only be a slip.
    return resource?.kind === kind && !group?.includes(".") && isKubernetesOwn(type);
  };
  return all.find(({ api, release }) => release.types.some((type) => owns(type, api)));
}

function explainUnknown(kind: Kind, all: Chosen[], isWrong: boolean): LinkedFault {
  const known = listServed(all);
  const same = known.filter((one) => fold(one.kind) === fold(kind.kind));
  const siblings = known.filter((one) => splitGroup(one.apiVersion) === splitGroup(kind.apiVersion));
  const near = same[0] ?? nearest(shortened(kind.kind), siblings, (one) => one.kind)?.item;
  const isElsewhere = same.length > 0 && !same.some((one) => one.apiVersion === kind.apiVersion);
  const isBuiltIn = siblings.some(({ type }) => isKubernetesOwn(type));
  const versions = isElsewhere ? [...new Set(same.map((one) => one.apiVersion))] : [];
  const suggestion = near && !isElsewhere ? { typed: plainly(kind.kind), meant: near.kind } : undefined;
  const cure = isElsewhere
    ? ` ${near?.kind} is in ${listed(versions, "and")}.`
    : near
      ? ` Did you mean ${near.kind}?`
      : isBuiltIn
        ? ""
        : " Add its CRD to the sources.";
  return {
    at: [isElsewhere ? "apiVersion" : "kind"],
    severity: isWrong ? "error" : "warning",
    cause: "unknown-kind",
    message: `${quoteKind(kind)} is not in this reference${isWrong ? "" : ", so the document is not checked"}.${cure}`,
    link: near?.link ?? null,
    detail: { kind: { quoted: quoteKind(kind), versions }, suggestion },
  };
}

/** A kind that is deprecated or alpha, or that a later release drops. */
function kindWarnings(kind: Kind, type: Type, chosen: Chosen): LinkedFault[] {
  const { release, releases, root } = chosen;
  const link = address(root, { type });
  const gone = servedIn(releases.at(-1) ?? release, kind)
    ? undefined
    : presence(releases, release.name, (one) => servedIn(one, kind)).ended?.gone;
  if (gone)
    return [
      atVersion(
        "warning",
        "deprecated",
        `${quoteKind(kind)} is removed in ${gone.name}${wayOn(type, gone, chosen).cure}`,
        link,
      ),
    ];
  if (isOffByDefault(kind, type)) {
    const message = `${quoteKind(kind)} is off by default. A cluster serves it only if --runtime-config names it.`;
    return [atVersion("warning", "not-checked", message, link)];
  }
  const said = stageWarning({
    ...type.marks,
    deprecationMessage: type.resource?.deprecationWarning ?? type.marks?.deprecationMessage,
  });
  return said ? [atVersion("warning", said.cause, `${quoteKind(kind)} ${said.predicate}`, link)] : [];
}

/** A document that lacks `apiVersion` or `kind` is refused if it is plainly meant as a manifest. */
export function judgeKindless(value: unknown): Fault {
  const lacking = ["apiVersion", "kind"].filter((key) => !textAt(value, key));
  const typed = Object.keys(isMapping(value) ? value : {});
  const isNear = (one: string, key: string) => editDistance(fold(one), fold(key)) <= key.length / 5;
  const spellings = lacking.map((key) => (typed.includes(key) ? key : typed.find((one) => isNear(one, key))));
  const [[key = ""], [spelt]] = [lacking, spellings];
  const hasBody = ["metadata", "spec"].some((one) => isMapping(childAt(value, one)));
  if (!(lacking.length === 1 && hasBody) && !spellings.every((one, at) => one && one !== lacking[at]))
    return fault([], "unknown-kind", "has no `apiVersion` and `kind`, and is not checked. Name its type.", "warning");
  if (spelt && spelt !== key) {
    const misspelt = fault([spelt], "unknown-field", `is not a known field. Did you mean \`${key}\`?`);
    return { ...misspelt, detail: { suggestion: { typed: spelt, meant: key } } };
  }
  return childAt(value, key)
    ? fault([key], "wrong-type", "must be a string.")
    : fault([], "missing-field", `lacks the required field \`${key}\`.`);
}

/** The type of a manifest, from the first API that serves it, and what there is to say of its kind. */
export async function findKind(
  loader: Loader,
  kind: Kind,
  all: Chosen[],
): Promise<{ api?: string; target?: Target; faults: LinkedFault[] }> {
  for (const chosen of all.toSorted((a, b) => Number(b.api.startsWith(ADDED)) - Number(a.api.startsWith(ADDED)))) {
    const outlined = servedIn(chosen.release, kind);
    const catalog = outlined && typesByName(await loader.release(chosen.api, chosen.release.name));
    const type = outlined && catalog?.get(outlined.name);
    if (catalog && type)
      return {
        target: targetAt(pathOfType(type), type.title, chosen, catalog),
        faults: kindWarnings(kind, type, chosen),
      };
  }
  for (const chosen of all) {
    const history = explainByHistory(kind, chosen) ?? (await explainRemoval(loader, kind, chosen));
    if (history) return { api: chosen.api, faults: [history] };
  }
  const owner = findOwner(kind, all);
  return { api: owner?.api, faults: [explainUnknown(kind, all, owner !== undefined)] };
}
