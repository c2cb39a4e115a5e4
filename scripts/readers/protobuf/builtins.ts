import type { Shape, Type } from "../../../src/model/types.ts";
import { plainText } from "../code/doc.ts";
import { openObject, scalar } from "../code/shapes.ts";

export function scalarOf(type: string): Shape | undefined {
  const [, unsigned, bits] = /^(?:(uint|fixed)|int|sint|sfixed)(32|64)$/.exec(type) ?? [];
  if (bits) return scalar("integer", `${unsigned ? "uint" : "int"}${bits}`);
  if (type === "float" || type === "double") return scalar("number", type);
  if (type === "bytes") return scalar("string", "byte");
  return type === "string" ? scalar("string") : type === "bool" ? scalar("boolean") : undefined;
}

const ANY: Shape = { kind: "any" };
const WRAPPED = ["Double", "Float", "Int64", "UInt64", "Int32", "UInt32", "Bool", "String", "Bytes"];

const FORMS: [title: string, shape: Shape, description: string][] = [
  ["Timestamp", scalar("string", "date-time"), "A point in time, as in `2025-01-31T09:30:00Z`."],
  [
    "Duration",
    { ...scalar("string"), rules: { examples: ['"1.5s"'] } },
    "A length of time in seconds, followed by `s`.",
  ],
  ["FieldMask", scalar("string"), "Paths of fields, with commas between them."],
  ["Struct", { kind: "map", value: ANY }, "Any JSON object."],
  ["Value", ANY, "Any JSON value."],
  ["ListValue", { kind: "list", item: ANY }, "Any JSON array."],
  ["NullValue", scalar("null"), "JSON's `null`."],
  ["Empty", openObject(), "An object with no fields."],
  ["Any", openObject(), "A message of any type. Its key `@type` says which."],
  ...WRAPPED.map((name): [string, Shape, string] => [
    `${name}Value`,
    scalarOf(name.toLowerCase()) ?? ANY,
    "A value that may be absent.",
  ]),
];

/** The well-known types, in the forms that protobuf's JSON mapping gives them. */
export const WELL_KNOWN: Type[] = FORMS.map(([title, shape, description]) => ({
  name: `google.protobuf.${title}`,
  title,
  group: "protobuf",
  text: plainText(description),
  shape,
}));
