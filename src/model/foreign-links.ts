/** The fragments by which Redoc, Scalar and Swagger UI name the parts of their one page. */
import { decodeText } from "./segments.ts";

export interface ForeignLink {
  tag?: string;
  /** An operation's id. */
  operation?: string;
  /** Of an operation that is named by them. */
  route?: { method: string; path: string };
  /** The name of one of its parameters or fields. */
  field?: string;
  /** The last of the headings that lead to a section. */
  section?: string;
  type?: string;
}

/** Nothing for any other fragment. It begins with `#`. */
export function parseForeignLink(fragment: string): ForeignLink | undefined {
  if (!/^#(?:!?\/|(?:tags?|operations?|paths|section|description|models?|schemas?)\/)./.test(fragment))
    return undefined;
  // Redoc's link to a field ends in `!in=query&path=limit`.
  const [place = "", query] = fragment.split(/!(?=\w+=)/);
  const field = new URLSearchParams(query).get("path") ?? undefined;
  const parts = place.slice(1).replace(/\?.*/s, "").split("/").map(decodeText);
  // Swagger UI's are #/tag/operation, and were #!/tag/operation. Stoplight's are #/operations/id and #/schemas/name.
  if (parts[0] === "" || parts[0] === "!") {
    const [, tag, name] = parts;
    if (tag === "components" || tag === "definitions") return { type: parts.at(-1) };
    if (tag !== "operations" && tag !== "schemas" && tag !== "paths") return { tag, operation: name || undefined };
    parts.shift();
  }
  const tag = /^tags?$/.test(parts[0] ?? "") ? parts.splice(0, 2)[1] : undefined;
  const [kind = "", name = "", method = ""] = parts;
  if (/^operations?$/.test(kind)) return { tag, operation: name, field };
  if (kind === "paths")
    return { tag, field, route: { method, path: name.replaceAll("~1", "/").replaceAll("~0", "~") } };
  if (/^(?:model|schema)s?$/.test(kind)) return { type: name };
  if (/^(?:get|put|post|delete|patch|head|options)$/i.test(kind))
    return { tag, route: { method: kind, path: `/${parts.slice(1).join("/")}` } };
  return { tag, section: parts.length ? parts.at(-1) : undefined };
}
