import { z } from "zod";
import type { Site } from "../../src/model/types.ts";
import { configSchema } from "../config/schema.ts";
import { contentSchema } from "../readers/content-schema.ts";
import type { Write } from "./output.ts";

/** Writes the JSON Schemas of `content.json` and the config file, for programs and editors. */
export function emitSchemas(_: Site, write: Write): void {
  for (const [name, schema] of Object.entries({ content: contentSchema, config: configSchema })) {
    const json = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
    write(`schemas/${name}.schema.json`, `${JSON.stringify(json, null, 2)}\n`);
  }
}
