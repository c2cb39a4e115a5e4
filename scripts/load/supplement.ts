import type { Type } from "../../src/model/types.ts";
import type { Log } from "../log.ts";
import type { Reading } from "../readers/reading.ts";

/** Adds what Go and protobuf readings know to the schema types of a release. */
export function supplement(types: Type[], readings: Reading[], _log: Log): Type[] {
  return [...types, ...readings.flatMap((reading) => reading.types)];
}
