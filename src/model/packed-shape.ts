import { readFields, writeFields } from "./packed-fields.ts";
import type { ChoiceShape, Field, MapShape, Marks, Shape } from "./types.ts";

/** A shape's structure alone. A number stands for a named type, and a string is a scalar's type. */
export type PackedShape =
  | number
  | string
  | ["any" | "never"]
  | ["ref", string]
  | ["list" | "map", PackedShape]
  | ["tuple", PackedField[], PackedShape?]
  | ["object", string | PackedField[], ...PackedShape[]]
  | ["choice", [string, PackedShape][]];

export type PackedField = [name: string, shape: PackedShape, flags?: number, ...featureGates: string[]];

const REQUIRED = 1;
const DEPRECATED = 2;
const ALPHA = 4;
const BETA = 8;
const GATE_IS_OFF = 16;

export function packer(numberOf: (name: string) => number | undefined = () => undefined) {
  const packField = ({ name, shape, required, marks }: Field): PackedField => {
    const stage = marks?.stage ? { alpha: ALPHA, beta: BETA }[marks.stage] : 0;
    const flags =
      (required ? REQUIRED : 0) | (marks?.deprecated ? DEPRECATED : 0) | stage | (marks?.gateIsOff ? GATE_IS_OFF : 0);
    return flags || marks?.featureGates
      ? [name, pack(shape), flags, ...(marks?.featureGates ?? [])]
      : [name, pack(shape)];
  };
  function pack(shape: Shape): PackedShape {
    switch (shape.kind) {
      case "scalar":
        return shape.type;
      case "ref":
        return numberOf(shape.name) ?? ["ref", shape.name];
      case "list":
        return ["list", pack(shape.item)];
      case "map":
        return ["map", pack(shape.value)];
      case "tuple":
        return shape.rest
          ? ["tuple", shape.items.map(packField), pack(shape.rest)]
          : ["tuple", shape.items.map(packField)];
      case "object":
        return [
          "object",
          writeFields(shape.fields.map(packField)),
          ...[...(shape.choices ?? []), ...(shape.others ?? [])].map(pack),
        ];
      case "choice":
        return ["choice", shape.variants.map((variant) => [variant.name, pack(variant.shape)])];
      default:
        return [shape.kind];
    }
  }
  return { pack, packField };
}

function unpackMarks(flags: number, featureGates: string[]): Marks {
  return {
    deprecated: flags & DEPRECATED ? true : undefined,
    stage: flags & ALPHA ? "alpha" : flags & BETA ? "beta" : undefined,
    featureGates: featureGates.length ? featureGates : undefined,
    gateIsOff: flags & GATE_IS_OFF ? true : undefined,
  };
}

export function unpacker(nameOf: (number: number) => string | undefined = () => undefined) {
  const unpackField = ([name, shape, flags = 0, ...featureGates]: PackedField): Field => ({
    name,
    shape: unpack(shape),
    required: flags & REQUIRED ? true : undefined,
    marks: flags > REQUIRED || featureGates.length ? unpackMarks(flags, featureGates) : undefined,
  });
  function unpack(shape: PackedShape): Shape {
    if (typeof shape === "number") return { kind: "ref", name: nameOf(shape) ?? "" };
    if (typeof shape === "string") return { kind: "scalar", type: shape };
    switch (shape[0]) {
      case "ref":
        return { kind: "ref", name: shape[1] };
      case "list":
        return { kind: "list", item: unpack(shape[1]) };
      case "map":
        return { kind: "map", value: unpack(shape[1]) };
      case "tuple":
        return {
          kind: "tuple",
          items: shape[1].map(unpackField),
          rest: shape[2] === undefined ? undefined : unpack(shape[2]),
        };
      case "object": {
        const [, fields, ...rest] = shape;
        const beside = rest.map(unpack);
        return {
          kind: "object",
          fields: readFields(fields).map(unpackField),
          choices: beside.filter((one): one is ChoiceShape => one.kind === "choice"),
          others: beside.filter((one): one is MapShape => one.kind === "map"),
        };
      }
      case "choice":
        return { kind: "choice", mode: "one", variants: shape[1].map(([name, one]) => ({ name, shape: unpack(one) })) };
      default:
        return { kind: shape[0] };
    }
  }
  return { unpack, unpackField };
}
