export const scalar = (type, rules) => ({ kind: "scalar", type, rules });
export const text = scalar("string");
export const ref = (name) => ({ kind: "ref", name });
export const list = (item, rules) => ({ kind: "list", item, rules });
export const map = (value) => ({ kind: "map", value });

/** A name that ends in `!` is required. */
export const object = (fields, more) => ({
  kind: "object",
  fields: Object.entries(fields).map(([name, shape]) => ({
    name: name.replace(/!$/, ""),
    required: name.endsWith("!") || undefined,
    shape,
  })),
  ...more,
});

export const catalogOf = (shapes, details = {}) =>
  new Map(Object.entries(shapes).map(([name, shape]) => [name, { name, title: name, shape, ...details[name] }]));

export const FLEET = catalogOf(
  {
    Fleet: object({
      apiVersion: text,
      kind: text,
      metadata: ref("Meta"),
      spec: ref("Spec"),
      "status!": object({ ready: text }),
    }),
    Meta: object({ name: text, labels: map(text) }),
    Spec: object({
      paused: scalar("boolean"),
      "id!": scalar("string", { readOnly: true }),
      "selector!": object({ matchExpressions: list(object({ "key!": text })), matchLabels: map(text) }),
      "template!": object({ metadata: ref("Meta"), spec: object({ "boats!": list(ref("Boat")) }) }),
    }),
    Boat: object({ "name!": text, on: map(list(object({ "a.b": text, "it's": list(scalar("integer")) }))) }),
  },
  { Fleet: { resource: { group: "sea.example.com", version: "v1", kind: "Fleet", plural: "fleets" } } },
);
