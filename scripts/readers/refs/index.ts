import type { ReadContext } from "../reading.ts";
import { Files, linksIn, NotOpen } from "./files.ts";
import type { Place } from "./place.ts";
import { References } from "./references.ts";

/**
 * Runs a reader on a document. Most documents stand alone and pay nothing for other files. At the first reference to
 * one, all that the document links to are opened and the reader starts again.
 */
export async function withReferences<Result>(
  root: Place,
  context: ReadContext,
  read: (references: References) => Result,
): Promise<Result> {
  const references = new References(new Files(root, context));
  for (;;) {
    try {
      return read(references);
    } catch (error) {
      if (!(error instanceof NotOpen)) throw error;
      const { openAll } = await import("./swagger-parser.ts");
      await openAll([error.link, ...linksIn(root)], references.files);
    }
  }
}
