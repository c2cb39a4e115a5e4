import { obtain } from "../../../src/model/memo.ts";
import type { EnumValue, Field, ObjectShape, Shape, Union } from "../../../src/model/types.ts";
import { hasMarker, type Markers } from "../code/doc.ts";
import { isMarkedOptional, isMarkedRequired, marked, marksOf, type Subject } from "../code/markers.ts";
import { scalar, withoutNumber, withRules } from "../code/shapes.ts";
import { type MarkedField, unionsOf } from "../code/unions.ts";
import { BUILTINS, TYPE_META } from "./builtins.ts";
import { constantValue, enumOf } from "./constants.ts";
import type { TypeDeclaration } from "./file.ts";
import type { GoPackage } from "./package.ts";
import { type Declared, lookUp, underlying } from "./scope.ts";
import type { GoField, GoType } from "./type-syntax.ts";

export const isExported = (name: string) => /^\p{Lu}/u.test(name);

/** A struct's fields with those of the structs that it embeds, each with how far down it was found. */
interface Layout {
  fields: { field: Field; depth: number }[];
  unions: Union[];
  /** Embedded types that are not at hand. */
  absent: string[];
}

export interface Shaper {
  shapeOf(declared: Declared): Shape;
  absentIn(declared: Declared): string[];
}

const jsonTag = ({ tags }: GoField) => (tags.get("json") ?? tags.get("yaml") ?? "").split(",");

/** Turns Go types into the shapes that encoding/json gives them. */
export function createShaper(packages: GoPackage[]): Shaper {
  const layouts = new Map<GoType, Layout>();
  const enums = new Map<TypeDeclaration, EnumValue[] | undefined>();

  const valuesOf = ({ declaration, goPackage }: Declared) =>
    obtain(enums, declaration, () => {
      const { markers } = declaration.doc;
      const constants = () => enumOf(declaration.name, goPackage);
      const listed = marked({ kind: "any" }, markers, subjectOf(declaration.type, { declaration, goPackage })).rules
        ?.enum;
      if (!listed) return hasMarker(markers, "enum", "k8s:enum") ? constants() : undefined;
      const described = new Map(constants()?.map((one) => [one.value, one]));
      return listed.map((one) => described.get(one.value) ?? one);
    });

  function subjectOf(type: GoType, from: Declared): Subject {
    const found = type.kind === "named" ? lookUp(type, from, packages).found : undefined;
    const base = found ? underlying(found, packages).declaration.type : type;
    const shape = base.kind === "named" ? BUILTINS.get(base.name) : undefined;
    return {
      type: shape?.kind === "scalar" ? shape.type : base.kind === "list" ? "list" : undefined,
      constant(written) {
        const cut = written.lastIndexOf(".");
        const home = cut < 0 ? from.goPackage : packages.find((one) => one.importPath === written.slice(0, cut));
        return home && constantValue({ kind: "name", name: written.slice(cut + 1) }, home);
      },
    };
  }

  function shapeOfType(type: GoType, from: Declared, markers: Markers = new Map()): Shape {
    switch (type.kind) {
      case "named": {
        if (!type.qualifier && from.declaration.parameters.includes(type.name)) return { kind: "any" };
        const { name, imported, found } = lookUp(type, from, packages);
        if (!found) return BUILTINS.get(imported ?? type.name) ?? { kind: "ref", name };
        if (found.declaration.type.kind === "interface") return { kind: "any" };
        // A schema lists the values on each field, and so does this.
        return withRules({ kind: "ref", name }, { enum: valuesOf(found) });
      }
      case "list":
        if (type.of.kind === "named" && /^(?:byte|uint8)$/.test(type.of.name)) return scalar("string", "byte");
        return { kind: "list", item: shapeOfType(type.of, from) };
      case "map":
        return { kind: "map", value: shapeOfType(type.of, from) };
      case "struct": {
        const { fields, unions } = layoutOf(type, from, markers);
        const object: ObjectShape = { kind: "object", fields: fields.map(({ field }) => field) };
        return withRules(object, { unions: unions.length ? unions : undefined });
      }
      default:
        return { kind: "any" };
    }
  }

  function fieldOf(written: GoField, from: Declared): Field {
    const { type, tags, doc } = written;
    const [name, ...options] = jsonTag(written);
    const omitted = options.includes("omitempty") || options.includes("omitzero");
    const optional = omitted || isMarkedOptional(doc.markers) || isMarkedOptional(from.goPackage.markers);
    const declared = shapeOfType(type, from, doc.markers);
    const quoted =
      options.includes("string") && declared.kind === "scalar" ? scalar("string", declared.rules?.format) : declared;
    const patched = withRules(quoted, {
      patchStrategy: tags.get("patchStrategy"),
      patchMergeKey: tags.get("patchMergeKey"),
    });
    const number = /^\w+,(\d+)/.exec(tags.get("protobuf") ?? "")?.[1];
    return {
      name: name || written.name,
      required: (isMarkedRequired(doc.markers) && !hasMarker(doc.markers, "optional")) || !optional || undefined,
      text: doc.text,
      shape: marked(patched, doc.markers, subjectOf(type, from)),
      marks: marksOf(doc.markers, { protobufNumber: number ? Number(number) : undefined }),
    };
  }

  /** What an embedded or inlined field brings; nothing if it is no struct, and so an ordinary field. */
  function inlined({ type }: GoField, from: Declared): Layout | undefined {
    if (type.kind === "struct") return layoutOf(type, from, new Map());
    if (type.kind !== "named") return undefined;
    const { name, imported, found } = lookUp(type, from, packages);
    if (!found && BUILTINS.has(imported ?? type.name)) return undefined;
    if (!found && type.name === "TypeMeta")
      return { fields: TYPE_META.map((field) => ({ field, depth: 0 })), unions: [], absent: [] };
    if (!found) return { fields: [], unions: [], absent: [name] };
    const base = underlying(found, packages);
    return base.declaration.type.kind === "struct"
      ? layoutOf(base.declaration.type, base, base.declaration.doc.markers)
      : undefined;
  }

  function layoutOf(struct: Extract<GoType, { kind: "struct" }>, from: Declared, markers: Markers): Layout {
    const known = layouts.get(struct);
    if (known) return known;
    // A struct may embed a pointer to itself.
    layouts.set(struct, { fields: [], unions: [], absent: [] });
    const nearest = new Map<string, Layout["fields"][number]>();
    const own: MarkedField[] = [];
    const inner: Layout[] = [];
    const add = (field: Field, depth: number) => {
      if (depth < (nearest.get(field.name)?.depth ?? Infinity)) nearest.set(field.name, { field, depth });
    };
    for (const written of struct.fields) {
      const [name, ...options] = jsonTag(written);
      if ((name === "-" && !options.length) || written.type.kind === "opaque") continue;
      const layout = !name && (written.embedded || options.includes("inline")) ? inlined(written, from) : undefined;
      if (layout) {
        inner.push(layout);
        for (const { field, depth } of layout.fields) add(withoutNumber(field), depth + 1);
      } else if (isExported(written.name) || written.embedded) {
        const field = fieldOf(written, from);
        own.push({ field, goName: written.name, markers: written.doc.markers });
        add(field, 0);
      }
    }
    const unions = [...new Set([...unionsOf(markers, own), ...inner.flatMap((one) => one.unions)])];
    const layout = { fields: [...nearest.values()], unions, absent: [...new Set(inner.flatMap((one) => one.absent))] };
    layouts.set(struct, layout);
    return layout;
  }

  return {
    shapeOf(declared) {
      const { type, doc } = declared.declaration;
      const shape = marked(shapeOfType(type, declared, doc.markers), doc.markers, subjectOf(type, declared));
      return withRules(shape, { enum: valuesOf(declared) });
    },
    absentIn: ({ declaration }) => layouts.get(declaration.type)?.absent ?? [],
  };
}
