/** A small API of kinds, as the model has it, in two releases. */
const name = (title, version = "v1") => `com.example.fleet.${version}.${title}`;
const text = (source) => source && { source, dialect: "plain" };
const ref = (title, version = "v1") => ({ kind: "ref", name: name(title, version) });
const list = (item) => ({ kind: "list", item });
const STRING = { kind: "scalar", type: "string" };
const NUMBER = { kind: "scalar", type: "integer" };
const field = (name, shape, description = "", more = {}) => ({
  name,
  shape,
  text: text(description) || undefined,
  ...more,
});
const object = (...fields) => ({ kind: "object", fields });

function type(title, description, fields, version = "v1") {
  return {
    name: name(title, version),
    title,
    group: "fleet",
    version,
    text: text(description),
    shape: object(...fields),
  };
}

function kind(title, description, fields, version = "v1", more = {}) {
  const resource = { group: "fleet.example.com", version, kind: title, ...more };
  return { ...type(title, description, [field("metadata", ref("Meta")), ...fields], version), resource };
}

const winch = () => object(field("drumSize", NUMBER, "Width of the drum in centimetres."));

function types(isNew) {
  const ship = [field("spec", ref("ShipSpec")), field("status", ref("ShipStatus"))];
  const speeds = ["DeadSlow", "FullAhead"].map((value) => ({ value: JSON.stringify(value) }));
  return [
    kind("CargoShip", "CargoShip carries goods.", ship, "v1", { shortNames: ["cs"] }),
    kind("CargoShip", "CargoShip carries goods.", ship, "v2beta1"),
    kind("Ferry", "Ferry carries people.", [
      field("spec", object(field("crewSize", NUMBER, "Stewards."), field("bow", winch()), field("stern", winch()))),
    ]),
    type("Meta", "Meta names an object.", [
      field("labels", { kind: "map", value: STRING }, "Tags such as example.com/port."),
    ]),
    type("ShipSpec", "ShipSpec is the plan.", [
      field("crewSize", NUMBER, "Number of sailors on board.", { required: true }),
      field("holds", list(ref("Hold")), "Rooms for cargo."),
      field("homePort", STRING, "Where it is registered, unless spec.flagOfConvenience is set."),
      field("cruising", { ...STRING, rules: { enum: speeds } }, "The usual pace."),
      field("mooringSeconds", NUMBER, "Duration after which the engine is terminated."),
      field("maxDeckLoad", NUMBER),
      field("paint.colour", STRING, "Of the hull."),
      isNew ? field("autoPilot", STRING, "Steers alone.") : field("sextant", STRING, "Finds the latitude."),
    ]),
    type("ShipStatus", "ShipStatus is what is seen.", [
      field("homePort", STRING, "Where it last lay."),
      field("draught", NUMBER, "Depth of the keel."),
    ]),
    type("Hold", "Hold is a room.", [
      field("name", STRING, "Painted on the hatch."),
      field("coolingPolicy", STRING, "Whether cold air is blown in. Holdd is a misprint on old hatches."),
      field("limits", { kind: "map", value: STRING }, "The most that it takes."),
      field("inner", list(ref("Hold")), "Air that is cold stays in these."),
    ]),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
}

const operations = ["readCargoShip", "scuttleCargoShip"].map((id, at) => ({
  id,
  tag: "ships",
  method: at ? "DELETE" : "GET",
  path: "/ships/{name}",
  text: text(at ? "Sends it to the bottom." : "Fetches its papers."),
  parameters: [{ ...field("dryRun", STRING, "Only rehearse."), in: "query" }],
  responses: [],
}));

export const OLD = { name: "1.0", info: {}, types: types(false), operations };
export const NEW = { name: "2.0", info: {}, types: types(true), operations };
export const FLEET = { id: "fleet", title: "Fleet", releases: [OLD, NEW] };

/** `Title#path`, with the version where that is not v1. */
export const show = ({ type, path }) =>
  `${type.title}${type.version === "v1" ? "" : `@${type.version}`}${path ? `#${path}` : ""}`;
