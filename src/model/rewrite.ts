import { type Catalog, innerShapes } from "./catalog.ts";
import { isLeaf, listConstraints, mapConstraints } from "./constraints.ts";
import type { Content, Field, Operation, Shape, Text } from "./types.ts";

/** A copy of a shape in which each shape directly inside it, and each of its fields, has been replaced. */
export function mapInside(
  shape: Shape,
  mapShape: (inner: Shape) => Shape,
  mapField = (field: Field): Field => ({ ...field, shape: mapShape(field.shape) }),
): Shape {
  switch (shape.kind) {
    case "list":
      return { ...shape, item: mapShape(shape.item) };
    case "map":
      return { ...shape, value: mapShape(shape.value) };
    case "tuple":
      return { ...shape, items: shape.items.map(mapField), rest: shape.rest && mapShape(shape.rest) };
    case "choice":
      return { ...shape, variants: shape.variants.map((one) => ({ ...one, shape: mapShape(one.shape) })) };
    case "object":
      return {
        ...shape,
        fields: shape.fields.map(mapField),
        choices: shape.choices?.map(mapShape).filter((one) => one.kind === "choice"),
        others: shape.others?.map(mapShape).filter((one) => one.kind === "map"),
      };
    default:
      return shape;
  }
}

/** A copy of a shape, with `change` applied to every shape in it and in its constraints, innermost first. */
export function mapShapes(shape: Shape, change: (shape: Shape) => Shape): Shape {
  if (isLeaf(shape)) return change(shape);
  const deeply = (inner: Shape) => mapShapes(inner, change);
  return change(mapConstraints(mapInside(shape, deeply), deeply));
}

export function declaredFields(shape: Shape): Field[] {
  if (shape.kind === "object") return shape.fields;
  return shape.kind === "tuple" ? shape.items : [];
}

/** A shape, with its items and variants. */
export const inlineShapes = (shape: Shape): Shape[] => [shape, ...innerShapes(shape).flatMap(inlineShapes)];

/** The shapes directly inside a shape, those of its fields too. */
export function shapesIn(shape: Shape): Shape[] {
  return [...declaredFields(shape).map((field) => field.shape), ...innerShapes(shape)];
}

/** Those, and the shapes of its constraints. */
export const childShapes = (shape: Shape): Shape[] =>
  isLeaf(shape) ? [] : [...shapesIn(shape), ...listConstraints(shape)];

/** The names that a shape refers to, anywhere in it. */
export function namesIn(shape: Shape): string[] {
  const inner = childShapes(shape).flatMap(namesIn);
  return shape.kind === "ref" ? [shape.name, ...inner] : inner;
}

/** Whether a shape, or any shape written inside it, passes a test. */
export function someShape(shape: Shape, test: (shape: Shape) => boolean): boolean {
  return test(shape) || shapesIn(shape).some((inner) => someShape(inner, test));
}

/** Every shape that one value may have: through references and choices, but not into fields or items. */
export function possibleShapes(shapes: Shape[], catalog: Catalog, isEntered = (_: Shape) => true): Shape[] {
  const all = new Set(shapes);
  for (const shape of all) {
    const target = shape.kind === "ref" && isEntered(shape) && catalog.get(shape.name);
    if (target) all.add(target.shape);
    if (shape.kind === "choice" || shape.kind === "object") for (const inner of innerShapes(shape)) all.add(inner);
  }
  return [...all];
}

/** The shapes of an operation's parameters, bodies and headers. */
export function operationShapes({ parameters, request, responses }: Operation): Shape[] {
  const answers = responses.flatMap(({ contents, headers = [] }) => [...contents, ...headers]);
  return [...parameters, ...(request?.contents ?? []), ...answers].flatMap(({ shape }) => shape ?? []);
}

/** A copy of an operation in which each outermost shape has been replaced. */
export function mapOperation(operation: Operation, change: (shape: Shape) => Shape): Operation {
  const mapField = <One extends Field>(field: One): One => ({ ...field, shape: change(field.shape) });
  const mapContent = (content: Content) => ({ ...content, shape: content.shape && change(content.shape) });
  const { parameters, request, responses } = operation;
  return {
    ...operation,
    parameters: parameters.map(mapField),
    request: request && { ...request, contents: request.contents.map(mapContent) },
    responses: responses.map((one) => ({
      ...one,
      contents: one.contents.map(mapContent),
      headers: one.headers?.map(mapField),
    })),
  };
}

/** Walks the model as plain data, changing its objects innermost first. What has no change in it stays one object. */
export function mapParts<Part>(part: Part, change: (part: object) => object): Part {
  if (typeof part !== "object" || part === null) return part;
  let copy: object = part;
  for (const key in part) {
    const changed = mapParts(part[key], change);
    if (changed === part[key]) continue;
    if (copy === part) copy = Object.assign(Array.isArray(part) ? [] : {}, part);
    Reflect.set(copy, key, changed);
  }
  return change(copy) as Part;
}

/** Tells a text among the parts that `mapParts` meets. */
export const isText = (part: object): part is Text => "dialect" in part && "source" in part;
