import { innerShapes } from "../../src/model/catalog.ts";
import { memoize } from "../../src/model/memo.ts";
import type { Content, Field, Info, Operation, Release, Rules, Shape, Type } from "../../src/model/types.ts";
import type { Hidden } from "./hidden.ts";
import { withoutHiddenValues } from "./hide-values.ts";
import { fieldsOf, mapInside, mapOperation } from "./rewrite.ts";

type Contents = Pick<Release, "info" | "types" | "operations">;

const orNone = <Item>(items: Item[] | undefined) => (items?.length ? items : undefined);

function mentions(text: string, names: ReadonlySet<string>): boolean {
  const isWordAt = (at: number, name: string) => !/\w/.test(text.charAt(at - 1) + text.charAt(at + name.length));
  return [...names].filter(Boolean).some((name) => {
    let at = text.indexOf(name);
    while (at >= 0 && !isWordAt(at, name)) at = text.indexOf(name, at + 1);
    return at >= 0;
  });
}

function withoutEmptiedTags(info: Info, before: Operation[], after: Operation[]): Info {
  const [had, has] = [before, after].map((operations) => new Set(operations.map(({ tag }) => tag)));
  return { ...info, tags: orNone(info.tags?.filter(({ name }) => has?.has(name) || !had?.has(name))) };
}

/** A release without its hidden types and fields, and without the rules, values and operations that would show them. */
export function withoutHidden({ info, types, operations }: Contents, hidden: Hidden): Contents {
  /** The names of the hidden fields that a rule on this shape might speak of. */
  const namesUnder: (shape: Shape) => ReadonlySet<string> = memoize((shape: Shape) => {
    const fields = fieldsOf(shape);
    const inner = [...innerShapes(shape), ...fields.map((field) => field.shape)];
    const named = innerShapes(shape)
      .concat(shape)
      .flatMap((one) => {
        const target = one.kind === "ref" && hidden.catalog.get(one.name);
        return target ? fieldsOf(target.shape) : [];
      });
    const own = [...fields, ...named].filter(hidden.hasField).map(({ name }) => name);
    return new Set([...own, ...inner.flatMap((one) => [...namesUnder(one)])]);
  });

  function pruneRules(rules: Rules, shape: Shape): Rules {
    const gone = namesUnder(shape);
    const shown = (name: string | undefined) => (name === undefined || gone.has(name) ? undefined : name);
    const value = (literal: string) => withoutHiddenValues(literal, shape, hidden);
    const other = Object.entries(rules.other ?? {}).filter(([, literal]) => !mentions(literal, gone));
    const unions = rules.unions?.map(({ discriminator, members }) => ({
      discriminator: shown(discriminator),
      members: members.filter(({ field }) => !gone.has(field)),
    }));
    return {
      ...rules,
      default: rules.default && value(rules.default),
      examples: rules.examples?.map(value),
      enum: rules.enum?.map((one) => ({ ...one, value: value(one.value) })),
      listKeys: orNone(rules.listKeys?.filter((key) => !gone.has(key))),
      patchMergeKey: shown(rules.patchMergeKey),
      unions: orNone(unions?.filter(({ members }) => members.length > 0)),
      validations: orNone(rules.validations?.filter(({ rule }) => !mentions(rule, gone))),
      other: other.length ? Object.fromEntries(other) : undefined,
    };
  }

  /** The shape without its own hidden parts. `around` names those of the object that a choice stands beside. */
  function trim(shape: Shape, around: ReadonlySet<string>): Shape {
    if (shape.kind === "object") {
      const fields = shape.fields.filter((field) => !hidden.hasField(field));
      const [choices, others] = [shape.choices, shape.others];
      return { ...shape, fields, choices: orNone(choices?.filter(isShown)), others: orNone(others?.filter(isShown)) };
    }
    if (shape.kind === "tuple") {
      // The later positions keep their numbers.
      const blank = (item: Field): Field =>
        hidden.hasField(item) ? { name: item.name, shape: { kind: "any" } } : item;
      return {
        ...shape,
        items: shape.items.map(blank),
        rest: shape.rest && isShown(shape.rest) ? shape.rest : undefined,
      };
    }
    if (shape.kind !== "choice") return shape;
    const variants = shape.variants.filter(
      (one) => isShown(one.shape) && !one.requires?.some((name) => around.has(name)),
    );
    return {
      ...shape,
      variants,
      discriminator: around.has(shape.discriminator ?? "") ? undefined : shape.discriminator,
    };
  }

  const isShown = (shape: Shape) => !hidden.hasShape(shape);

  function prune(shape: Shape, around: ReadonlySet<string> = namesUnder(shape)): Shape {
    const pruneInner = (inner: Shape) => prune(inner, shape.kind === "object" ? around : undefined);
    const pruned = mapInside(trim(shape, around), pruneInner, (field) => ({ ...field, shape: prune(field.shape) }));
    return shape.rules ? { ...pruned, rules: pruneRules(shape.rules, shape) } : pruned;
  }

  function pruneType(type: Type): Type {
    const columns = type.resource?.columns?.filter(({ path }) => !mentions(path, namesUnder(type.shape)));
    return {
      ...type,
      resource: type.resource && { ...type.resource, columns: orNone(columns) },
      shape: prune(type.shape),
      examples: type.examples?.map((one) => ({ ...one, value: withoutHiddenValues(one.value, type.shape, hidden) })),
    };
  }

  const carriesHidden = ({ shape }: Content) => shape !== undefined && hidden.hasShape(shape);

  /** An operation that takes or returns a hidden type is about that type. One that only fails with it is not. */
  function isAboutHidden({ request, responses }: Operation): boolean {
    const successes = responses.filter(({ status }) => status.startsWith("2"));
    return [request, ...successes].some((body) => body?.contents.some(carriesHidden));
  }

  function pruneOperation(operation: Operation): Operation {
    const responses = operation.responses.map((response) => ({
      ...response,
      contents: response.contents.filter((content) => !carriesHidden(content)),
      headers: response.headers?.filter((header) => !hidden.hasField(header)),
    }));
    const parameters = operation.parameters.filter((parameter) => !hidden.hasField(parameter));
    return mapOperation({ ...operation, parameters, responses }, prune);
  }

  const shown = operations.filter((operation) => !isAboutHidden(operation)).map(pruneOperation);
  return {
    info: withoutEmptiedTags(info, operations, shown),
    types: types.filter((type) => !hidden.hasType(type)).map(pruneType),
    operations: shown,
  };
}
