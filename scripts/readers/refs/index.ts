import type { ReadContext } from "../reading.ts";
import { Files, linksIn, NotOpen } from "./files.ts";
import type { JsonNode } from "./json-node.ts";
import { References } from "./references.ts";

/**
 * swagger-parser validates, but does not resolve. Its `bundle` moves a schema of another file to where it is first used,
 * which loses the name that its page needs and the file that an error must name. It also fails on a reference to an
 * `$id`, follows a `$ref` that is only data in an example, and knows no `$dynamicRef` or discriminator mapping.
 * It refuses OpenAPI 3.2, and rounds a 64-bit integer.
 *
 * This runs a reader on a document. Most documents stand alone and pay nothing for other files. At the first reference to
 * one, all that the document links to are opened and the reader starts again.
 */
export async function withReferences<Result>(
  root: JsonNode,
  context: ReadContext,
  read: (references: References) => Result,
): Promise<Result> {
  const references = new References(new Files(root, context));
  for (;;) {
    try {
      return read(references);
    } catch (error) {
      if (!(error instanceof NotOpen)) throw error;
      await references.files.open([error.link, ...linksIn(root)]);
    }
  }
}
