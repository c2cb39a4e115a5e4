import { listImposedAlong } from "../../describe/note-rules.ts";
import { isWorthShowing, outermostOwners, type Row } from "../../describe/rows.ts";
import { layOut, refTo } from "../../model/members.ts";
import { resolvePath } from "../../model/paths.ts";
import { displayPath, joinPath } from "../../model/segments.ts";
import { suggestPath } from "../../model/suggest-path.ts";
import type { Type } from "../../model/types.ts";
import type { Markup } from "../markup.ts";
import { partsMarkup } from "../tree/parts.ts";
import { rows } from "../tree/row.ts";
import type { Found } from "./find.ts";

/** A type that holds itself has exponentially many rows. */
const MOST_LEVELS = 4;

/** The rows of `<Fields>`. The `id` of each is `above`, and then its path. */
export function chosenRows(
  { meaning, scope, refuse }: Found,
  only: string[] | undefined,
  depth: number,
): { type: Type; above: string; content: Markup } {
  const { catalog } = scope;
  const type =
    catalog.get(meaning.type ?? "") ?? refuse(`${meaning.title} is no type or field. Use <Operation> for it.`);
  if (!Number.isInteger(depth) || depth < 1 || depth > MOST_LEVELS) refuse(`depth must be from 1 to ${MOST_LEVELS}.`);
  const above = type.title.replace(/\W/g, "_");

  function rowAt(path: string): Row {
    const { steps, missing } = resolvePath(type, path, catalog);
    const last = missing.length ? undefined : steps.at(-1);
    if (last) {
      const emphasis = { unfolded: depth > 1, openLevels: depth - 1 };
      const imposed = listImposedAlong(steps.slice(0, -1), catalog, above);
      return { field: last.field, imposed, path: joinPath(above, path), place: { type: type.name, path }, emphasis };
    }
    const near = suggestPath(type, path, catalog)?.path;
    const cure = near ? ` Did you mean ${displayPath(near)}?` : "";
    return refuse(`only: ${type.title} has no field ${displayPath(path)}.${cure}`);
  }

  const { path } = meaning;
  const { steps } = resolvePath(type, path, catalog);
  const shape = steps.at(-1)?.field.shape ?? refTo(type);
  const parts = layOut(shape, catalog).filter(isWorthShowing);
  if (!parts.length && !path) refuse(`${type.title} has no fields. Use <Field> for it.`);
  // A field that has none under it is shown itself.
  const paths = only?.map((one) => joinPath(path, one)) ?? (parts.length ? undefined : [path]);
  const level = { scope, above: joinPath(above, path), place: { type: type.name, path }, openLevels: depth, rows };
  const content = paths
    ? rows(paths.map(rowAt), scope)
    : partsMarkup(parts, {
        ...level,
        imposed: listImposedAlong(steps, catalog, above),
        served: outermostOwners(parts),
      });
  return { type, above, content };
}
