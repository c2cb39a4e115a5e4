import { address } from "../../model/addresses.ts";
import { type Catalog, typesByName } from "../../model/catalog.ts";
import { extend, type FieldPath, membersAt } from "../../model/field-paths.ts";
import { childAt } from "../../model/json.ts";
import { memoize, obtain } from "../../model/memo.ts";
import { presence } from "../../model/presence.ts";
import { exists, type Renames, renamedIn } from "../../model/renames.ts";
import { displayPath, encodeSegment, joinPath } from "../../model/segments.ts";
import { suggestPaths } from "../../model/suggest-path.ts";
import { type Fault, type Keys, quotePath, shortened } from "../finding.ts";
import { childPosition, type Position, rootPosition } from "../positions.ts";
import type { LinkedFault, Target } from "./target.ts";

/** The field that declares a position, given that of its parent. An item or a map's value has its parent's. */
export function extendFieldPath(position: Position, above: FieldPath, { catalog }: Target): FieldPath {
  const named = position.fields.length
    ? membersAt(above, catalog).filter(({ field }) => field.name === String(position.key))
    : [];
  const member = named.find(({ field }) => position.fields.includes(field)) ?? named[0];
  return member ? extend(above, member) : above;
}

function fieldPathAt(value: unknown, at: Keys, target: Target, start: FieldPath): FieldPath {
  let position = rootPosition(value, target.shape, target.server, target.catalog);
  let fieldPath = start;
  for (const key of at) {
    // Protobuf takes a field under its declared name too.
    const alias = membersAt(fieldPath, target.catalog).find(({ field }) => field.marks?.protobufName === key);
    position = childPosition(position, alias?.field.name ?? key, target.catalog, childAt(position.value, key));
    fieldPath = extendFieldPath(position, fieldPath, target);
  }
  return fieldPath;
}

type Verdict = Pick<LinkedFault, "cause" | "link" | "detail"> & { predicate: string };

/** A run meets the same unknown key again, and so does the page at each keystroke. */
const verdictsIn = memoize((_: Catalog) => new Map<string, Verdict>());
const MOST_VERDICTS = 2000;

/** What only history knows of a key that the release lacks. */
function explainByHistory(key: string, above: FieldPath, { chosen }: Target, renames: Renames): Verdict | undefined {
  const { release, releases, root } = chosen;
  const { type } = above;
  const path = joinPath(above.path, encodeSegment(key));
  const place = { type: type.name, path };
  if (exists(place, typesByName(release))) return undefined;
  const renamed = renamedIn(typesByName(release), place, renames);
  if (renamed) {
    const to = typesByName(release).get(renamed.type) ?? type;
    const name = joinPath(to.name === type.name ? "" : to.title, displayPath(renamed.path ?? ""));
    const link = address(root, { type: to, path: renamed.path });
    return { cause: "removed", predicate: `was renamed: use \`${name}\`.`, link };
  }
  const { ended, arrives } = presence(releases, release.name, (one) => exists(place, typesByName(one)));
  const linkIn = ({ name }: { name: string }) => address({ ...root, release: name }, { type, path });
  if (ended) return { cause: "removed", predicate: `was removed in ${ended.gone.name}.`, link: linkIn(ended.last) };
  return (
    arrives && {
      cause: "not-in-release",
      predicate: `needs ${arrives.name}, and this is ${release.name}.`,
      link: linkIn(arrives),
    }
  );
}

// Past this, a suggestion is a name that merely has some letters in common.
const MOST_COST = 4;

function suggestionFor(key: string, above: FieldPath, { catalog, chosen }: Target): Verdict {
  // `follow` takes `Image` for `image`, which the server does not; so a path with no correction is one too.
  const meant = suggestPaths(above, [shortened(key)], catalog).find(
    ({ rest, cost, fieldPath }) => !rest.length && cost < MOST_COST && fieldPath.path !== above.path,
  )?.fieldPath;
  const name = meant?.field?.name;
  const isSibling = meant?.above?.path === above.path;
  const holder = displayPath(meant?.above?.path ?? "");
  const moved =
    name === key
      ? `It belongs ${holder ? `under \`${holder}\`` : "at the top"}.`
      : `Did you mean \`${displayPath(meant?.path ?? "")}\`?`;
  const cure = !meant || (isSibling && name === key) ? "" : ` ${isSibling ? `Did you mean \`${name}\`?` : moved}`;
  return {
    cause: "unknown-field",
    predicate: `is not a known field.${cure}`,
    link: address(chosen.root, meant ?? above),
    detail: name === undefined || name === key ? undefined : { suggestion: { typed: shortened(key), meant: name } },
  };
}

const MOST_SUGGESTIONS = 25;

/** Gives each fault its link, and an unknown key its history or the field that was meant. */
export function linked(faults: Fault[], value: unknown, target: Target, renames: Renames): LinkedFault[] {
  const { start, chosen } = target;
  const known = verdictsIn(target.catalog);
  if (known.size > MOST_VERDICTS) known.clear();
  let left = MOST_SUGGESTIONS;
  return faults.map((fault) => {
    if (!start) return { ...fault, link: target.link };
    const { at, cause, missing } = fault;
    const key = at.at(-1);
    if (cause !== "unknown-field" || typeof key !== "string" || left-- <= 0) {
      return {
        ...fault,
        link: address(chosen.root, fieldPathAt(value, missing === undefined ? at : [...at, missing], target, start)),
      };
    }
    const above = fieldPathAt(value, at.slice(0, -1), target, start);
    const { predicate, ...verdict } = obtain(
      known,
      JSON.stringify([chosen.root, start.type.name, above.path, shortened(key)]),
      () => explainByHistory(key, above, target, renames) ?? suggestionFor(key, above, target),
    );
    return { ...fault, ...verdict, message: `${quotePath(at)} ${predicate}` };
  });
}
