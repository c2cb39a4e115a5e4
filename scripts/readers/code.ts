import { InputError } from "../errors.ts";
import type { ReadContext, Reading, Source } from "./reading.ts";

/** Whether a source is Go or protobuf, by its name. */
export function isCode(source: Source): boolean {
  return /\.(?:go|proto)(?:\.gz)?$/i.test(source.location.pathname);
}

/** Reads all the Go and protobuf files of one release. A file that has no types gives no reading. */
export async function readCode(sources: Source[], _context: ReadContext): Promise<Reading[]> {
  if (sources[0]) throw new InputError(`${sources[0].name}: Go and protobuf cannot be read yet.`);
  return [];
}
