import protobuf from "protobufjs";
import type { EnumValue, Field, Literal, Rules, Shape, Union } from "../../../src/model/types.ts";
import { hasMarker, plainText } from "../code/doc.ts";
import { capital, isMarkedRequired, marked, marksOf } from "../code/markers.ts";
import { withRules } from "../code/shapes.ts";
import { type MarkedField, unionsOf } from "../code/unions.ts";
import { scalarOf } from "./builtins.ts";
import type { ProtoFile } from "./file.ts";

/** Gives the shape that a type's name stands for, as seen from a message. */
export type Resolve = (written: string, from: protobuf.Type) => Shape;

export const isDeprecated = (declared: protobuf.ReflectionObject) =>
  declared.getOption("deprecated") === true || undefined;

export function enumOf({ values, comments }: protobuf.Enum, file: ProtoFile): EnumValue[] {
  return Object.keys(values).map((name) => ({ value: JSON.stringify(name), text: file.docOf(comments[name]).text }));
}

function jsonName(field: protobuf.Field): string {
  const chosen: unknown = field.getOption("json_name");
  return typeof chosen === "string" ? chosen : protobuf.util.jsonName(field.name);
}

function defaultOf(field: protobuf.Field): Literal | undefined {
  const value: unknown = field.getOption("default");
  if (typeof value !== "number") return JSON.stringify(value);
  // protobufjs has already rounded a larger integer, and a wrong default is worse than none.
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER || (!/int|fixed/.test(field.type) && Number.isFinite(value))
    ? String(value)
    : undefined;
}

function fieldOf(declared: protobuf.Field, message: protobuf.Type, file: ProtoFile, resolve: Resolve): MarkedField {
  const { text, markers } = file.docOf(declared.comment);
  const held = scalarOf(declared.type) ?? resolve(declared.type, message);
  const shape: Shape = declared.map
    ? { kind: "map", value: held }
    : declared.repeated
      ? { kind: "list", item: held }
      : held;
  const behaviours = [declared.parsedOptions ?? []].flat().map((option) => option["(google.api.field_behavior)"]);
  const rules: Rules = {
    default: defaultOf(declared),
    readOnly: behaviours.includes("OUTPUT_ONLY") || undefined,
    writeOnly: behaviours.includes("INPUT_ONLY") || undefined,
  };
  const isRequired =
    declared.toJSON().rule === "required" ||
    declared.getOption("features")?.field_presence === "LEGACY_REQUIRED" ||
    behaviours.includes("REQUIRED") ||
    (isMarkedRequired(markers) && !hasMarker(markers, "optional"));
  const field: Field = {
    name: jsonName(declared),
    required: isRequired || undefined,
    text,
    shape: marked(withRules(shape, rules), markers),
    marks: marksOf(markers, { deprecated: isDeprecated(declared), protobufNumber: declared.id }),
  };
  return { field, goName: capital(field.name), markers };
}

const oneofsOf = (message: protobuf.Type) => message.oneofsArray.filter((one) => !one.isProto3Optional);

/** A oneof has no row, so what its comment says joins the description of its message. */
export function describeMessage(message: protobuf.Type, file: ProtoFile) {
  const oneofs = oneofsOf(message).flatMap(({ comment, fieldsArray }) => {
    const { text } = file.docOf(comment);
    return text ? [`${fieldsArray.map((field) => `\`${jsonName(field)}\``).join(", ")}: ${text.source}`] : [];
  });
  return plainText([file.docOf(message.comment).text?.source, ...oneofs].filter(Boolean).join("\n\n"));
}

export function shapeOfMessage(message: protobuf.Type, file: ProtoFile, resolve: Resolve): Shape {
  const { markers } = file.docOf(message.comment);
  // protobufjs lists an extension among the fields of the message that it extends.
  const fields = message.fieldsArray
    .filter((one) => !one.declaringField)
    .map((one) => fieldOf(one, message, file, resolve));
  const [only] = fields;
  // go-to-protobuf wraps a named list or map in a message.
  if (only?.field.name === "items" && fields.length === 1 && hasMarker(markers, "protobuf.nullable"))
    return only.field.shape;
  const oneofs = oneofsOf(message).map(
    ({ fieldsArray }): Union => ({ members: fieldsArray.map((one) => ({ field: jsonName(one) })) }),
  );
  const unions = [...unionsOf(markers, fields), ...oneofs.filter(({ members }) => members.length > 1)];
  const object: Shape = { kind: "object", fields: fields.map(({ field }) => field) };
  return marked(withRules(object, { unions: unions.length ? unions : undefined }), markers);
}
