import { customName } from "../model/catalog.ts";
import { mapShapes } from "../model/rewrite.ts";
import type { Shape, Type } from "../model/types.ts";
import { parseTypeName } from "./type-names.ts";
import { isKubernetesName } from "./types.ts";

const ZERO_VALUES = new Set(['""', "0", "false", "{}"]);

/** Kubernetes' generator gives Go's zero value as the default of every field that is no pointer. No server applies it. */
export function withoutZeroDefault(shape: Shape): Shape {
  if (!ZERO_VALUES.has(shape.rules?.default ?? "")) return shape;
  const { default: _, ...rules } = shape.rules ?? {};
  return { ...shape, rules: Object.keys(rules).length ? rules : undefined };
}

/** A server refuses strategic merge patches for custom resources, whatever their Go tags say. */
export function withoutPatching(outer: Shape): Shape {
  return mapShapes(outer, (shape) => {
    const { patchStrategy, patchMergeKey, ...rules } = shape.rules ?? {};
    return patchStrategy || patchMergeKey ? { ...shape, rules: Object.keys(rules).length ? rules : undefined } : shape;
  });
}

/** Tells the kinds that a cluster publishes for its CRDs from the types that a server has in its code. */
export function withKubernetes(types: Type[]): Type[] {
  const isCustom = ({ name, resource }: Type) => resource !== undefined && name === customName(resource);
  const homes = new Set(
    types.flatMap((type) => (type.resource && !isCustom(type) && parseTypeName(type.name).home) || []),
  );
  return types.map((type) => {
    if (isCustom(type)) return { ...type, kubernetes: "custom", shape: withoutPatching(type.shape) };
    const isBuiltIn = type.resource || isKubernetesName(type.name) || homes.has(parseTypeName(type.name).home ?? "");
    return isBuiltIn ? { ...type, kubernetes: "built-in", shape: mapShapes(type.shape, withoutZeroDefault) } : type;
  });
}
