/** What the anchors of other reference generators name. */
import { findForeignCall } from "../../../src/history/foreign-target.ts";
import { findAnchorTypes } from "../../../src/kubernetes/official-anchor.ts";
import { callPath } from "../../../src/lookup/calls.ts";
import type { Outlines } from "../../../src/lookup/releases.ts";
import type { Target } from "../../../src/model/addresses.ts";
import { isKind, typesByName } from "../../../src/model/catalog.ts";
import { type ForeignLink, parseForeignLink } from "../../../src/model/foreign-links.ts";
import { listMembers } from "../../../src/model/members.ts";
import { groupBy } from "../../../src/model/memo.ts";
import { ownFields } from "../../../src/model/paths.ts";
import { decodeText } from "../../../src/model/segments.ts";
import { tagSegment } from "../../../src/model/slugs.ts";
import { fold, singularize } from "../../../src/model/spelling.ts";
import type { Nearest } from "../../../src/model/suggest.ts";
import type { Type } from "../../../src/model/types.ts";
import { byPreference, familyKey, typeVersion } from "../../../src/model/versions.ts";

/** No target stands for the release's index. */
export type Found = Nearest<Target | undefined> | undefined;

const apiGroup = (type: Type) => type.resource?.group ?? type.group ?? "";

/** Those tools name Go's structs. From a CRD, all but the kinds are inline objects: `CertificateSpec` is `Certificate#spec`. */
function findInline(
  name: string,
  kinds: Type[],
  release: Outlines,
): Nearest<{ type: Type; path?: string }> | undefined {
  const [wanted, catalog] = [singularize(name), typesByName(release)];
  const objects = kinds.flatMap((type) =>
    ownFields(type, catalog)
      .filter(({ field }) => listMembers(field.shape, catalog).length)
      .map((one) => ({ type, ...one })),
  );
  const withKind = objects.filter(({ type, field }) => singularize(type.title + field.name) === wanted);
  const all = withKind.length ? withKind : objects.filter(({ field }) => singularize(field.name) === wanted);
  // What a status repeats of a spec has a struct of its own.
  const rank = ({ path, depth }: (typeof all)[number]) => depth + (path.startsWith("status.") ? 100 : 0);
  const [best, rival] = all.sort((a, b) => rank(a) - rank(b));
  if (best) return { item: best, isClear: !rival || rank(rival) - rank(best) >= (withKind.length ? 1 : 50) };
  const holder = kinds
    .filter(({ title }) => fold(name).startsWith(fold(title)))
    .sort((a, b) => b.title.length - a.title.length)[0];
  return holder && { item: { type: holder }, isClear: false };
}

const isOfVersion = (type: Type, version?: string) => !version || (typeVersion(type) ?? version) === version;

/** Of the types of one title, the one in an API version. It is clear unless another group has one too. */
export function chooseVersion(types: Type[], version?: string): Nearest<Type> | undefined {
  const asked = types.filter((type) => isOfVersion(type, version));
  const [item, ...rivals] = (asked.length ? asked : types).toSorted(byPreference);
  return item && { item, isClear: asked.length > 0 && rivals.every((one) => familyKey(one) === familyKey(item)) };
}

function findType(name: string, release: Outlines, { group = "", version = "" } = {}): Found {
  const types = release.types.filter(
    (type) => !group || !apiGroup(type) || `${group}.`.startsWith(`${apiGroup(type)}.`),
  );
  const named = chooseVersion(
    types.filter((one) => fold(one.title) === fold(name) || one.name === name),
    version,
  );
  if (named) return { ...named, item: { type: named.item } };
  const families = groupBy(types.filter(isKind), familyKey);
  const found = findInline(
    name,
    [...families.values()].flatMap((all) => chooseVersion(all, version)?.item ?? []),
    release,
  );
  return found && { ...found, isClear: found.isClear && isOfVersion(found.item.type, version) };
}

function followForeign(link: ForeignLink, release: Outlines, releases: Outlines[]): Found {
  if (link.type) return findType(link.type, release);
  if (link.section) return link.tag ? undefined : { item: undefined, isClear: false };
  const call = findForeignCall(link, release.operations);
  const isOfTag = link.tag !== undefined && !link.operation && !link.route;
  const operation =
    call?.operation ?? release.operations.find(({ tag }) => isOfTag && fold(tag) === fold(link.tag ?? ""));
  const item = operation && { tagSlug: tagSegment(releases, operation.tag), path: call ? callPath(call) : "" };
  return item && { item, isClear: !link.field || Boolean(call?.parameter) };
}

const VERSION = String.raw`(v\d+(?:(?:alpha|beta)\d+)?)`;
/** gen-crd-api-reference-docs: `cert-manager.io/v1.Certificate`. */
const GROUP_VERSION_TYPE = new RegExp(String.raw`^([\w.-]*)/${VERSION}\.(\w+)$`);
/** crd-ref-docs in AsciiDoc: `k8s-api-github-com-org-repo-api-v1-config`. */
const PACKAGE_AND_TYPE = new RegExp(String.raw`-${VERSION}-([a-z\d]+)$`);

export function readAnchor(hash: string, release: Outlines, releases: Outlines[]): Found {
  const anchor = decodeText(hash.slice(1)).replace(/^\//, "");
  const isGroup = (type: Type) => apiGroup(type) && fold(anchor).endsWith(fold(apiGroup(type) + typeVersion(type)));
  if (/^(?:|top|packages|api-reference)$/.test(anchor) || release.types.some(isGroup))
    return { item: undefined, isClear: true };
  const link = anchor.includes("/") && parseForeignLink(hash.replace(/^#(?=definitions|components)/, "#/"));
  const foreign = link && followForeign(link, release, releases);
  if (foreign) return foreign;
  const [, group, version, name] = GROUP_VERSION_TYPE.exec(anchor) ?? [];
  if (name) return findType(name, release, { group, version });
  const [official] = findAnchorTypes(anchor, release);
  if (official) return { item: { type: official.item }, isClear: official.isClear };
  const [, inPackage, last] = PACKAGE_AND_TYPE.exec(anchor) ?? [];
  if (last) return findType(last, release, { version: inPackage });
  // crd-ref-docs in Markdown has only the name. A number after it stands for one of the other API versions.
  const [, title, repeat] = /^([a-z\d]+)([-_]\d+)?$/i.exec(anchor) ?? [];
  const found = title ? findType(title, release) : undefined;
  return found && { ...found, isClear: found.isClear && !repeat };
}
