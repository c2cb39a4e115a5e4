/** A small API in Kubernetes' style, in two releases, with a path nine levels deep. */
const name = (title) => `com.example.harbour.v1.${title}`;
const ref = (title, description) => ({ $ref: `#/definitions/${name(title)}`, description });
const list = (title, description) => ({ type: "array", items: ref(title), description });
const text = (description) => ({ type: "string", description });
const object = (description, properties, more) => ({ type: "object", description, properties, ...more });

function harbour(isNew) {
  const types = {
    Ship: object(
      "Ship is a vessel that the harbour knows. It may be at sea.",
      {
        apiVersion: text("The versioned schema of this object."),
        kind: text("What this object is."),
        metadata: ref("Meta", "Standard metadata."),
        spec: ref("ShipSpec", "What the owner wants."),
        status: object("What the harbour sees.", { berth: text("Where it lies.") }),
      },
      { "x-kubernetes-group-version-kind": [{ group: "harbour.example.com", version: "v1", kind: "Ship" }] },
    ),
    Meta: object("Meta names an object.", { name: text("Unique in the harbour.") }),
    ShipSpec: object(
      "ShipSpec is the plan of a ship.",
      {
        flag: { ...text("Where it is registered. See https://example.com/flags."), enum: ["NO", "SE"] },
        decks: list("Deck", "From the keel up."),
        tonnage: ref("Weight", "All that it displaces."),
        ...(isNew ? { pilot: text("Who steers it in.") } : { oars: text("For calm days.") }),
      },
      { required: ["decks"] },
    ),
    Deck: object("Deck is one floor.", {
      holds: list("Hold", "Rooms for cargo."),
      "paint.colour": text("With a dot."),
    }),
    Hold: object("Hold is a room.", { crates: list("Crate", "What is stowed.") }),
    Crate: object("Crate is a box.", {
      label: text("Stencilled on the lid:\n- the port\n- the <owner>"),
      inner: list("Crate", "Smaller crates."),
    }),
    Weight: text("Weight is a number with a unit, such as 12t."),
    ...(isNew ? { Tug: object("Tug pulls ships.", { power: text("In horses.") }) } : { Raft: text("Raft drifts.") }),
  };
  const operation = (operationId, more) => ({
    operationId,
    tags: ["ships"],
    description: `${operationId} does what it says.`,
    responses: { 200: { description: "The ship.", schema: ref("Ship"), headers: { "X-Tide": text("High or low.") } } },
    ...more,
  });
  return {
    swagger: "2.0",
    info: { title: "Harbour", version: isNew ? "2.0" : "1.0", description: "Ships and their cargo." },
    host: "harbour.example.com",
    securityDefinitions: { Pass: { type: "apiKey", in: "header", name: "X-Pass" } },
    security: [{ Pass: [] }],
    paths: {
      "/apis/harbour.example.com/v1/ships/{name}": {
        parameters: [{ name: "name", in: "path", required: true, ...text("Painted on the bow.") }],
        get: operation("readShip"),
        put: operation("replaceShip", {
          parameters: [{ name: "body", in: "body", required: true, schema: ref("Ship") }],
        }),
        patch: operation("patchShip"),
        delete: operation("scuttleShip"),
      },
    },
    definitions: Object.fromEntries(Object.entries(types).map(([title, schema]) => [name(title), schema])),
  };
}

export const HARBOUR = {
  "1.json": harbour(false),
  "2.json": harbour(true),
  "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><rect width="60" height="20"/></svg>',
  "notes.yaml": `${name("ShipSpec")}#flag: Ask the **registry** first.\n`,
  "fieldbook.yaml": `
title: Harbour reference
site: https://docs.example.com
base: /reference/
logo: logo.svg
accent: "#ffd400"
intro: Everything about **ships**.
links: [{ title: Support, url: "https://support.example.com" }]
apis:
  - id: harbour
    title: Harbour
    notes: notes.yaml
    releases:
      - { name: 1.0, sources: [1.json] }
      - { name: 2.0, sources: [2.json] }
`,
};

export const pageOf = (title, release = "latest") => `harbour/${release}/${name(title)}/`;

export const DEEP = "spec.decks.holds.crates.inner.inner.inner.inner.label";

export const row = (page, path) => page.locator(`[id=${JSON.stringify(path)}]`);
