import { describe, expect, test } from "vitest";
import { checkValue } from "../../src/check/value.ts";
import { chosenRows } from "../../src/components/guides/fields.ts";
import { scopeIn } from "../../src/components/scope.ts";
import { describeField } from "../../src/describe/facts.ts";
import { typeSamples } from "../../src/example/example.ts";
import { toJson } from "../../src/example/value.ts";
import { isCron } from "../../src/kubernetes/cron.ts";
import { kubernetesRelease } from "../../src/kubernetes/release.ts";
import { typesByName } from "../../src/model/catalog.ts";
import { refTo } from "../../src/model/members.ts";
import { loadFiles, object, openApi, ref, refusal } from "../load/workspace.ts";

const text = { type: "string" };
const FERRIES = openApi({
  Ferry: object({
    name: text,
    kind: text,
    seats: { type: "integer" },
    lanes: { type: "integer" },
    labels: { type: "object", additionalProperties: text },
    home: ref("Stop"),
    stops: { type: "array", items: ref("Stop") },
  }),
  Stop: object({ pier: text, minutes: { type: "integer" } }),
});

const withNotes = (notes, settings) =>
  loadFiles({ "api.json": FERRIES, "notes.yaml": notes }, { sources: ["api.json"], notes: "notes.yaml", ...settings });

const messages = ({ release, at }, type, value, options) =>
  checkValue(value, refTo(at(type)), typesByName(release), options).map(({ message }) => message);

describe("a team's own rules", () => {
  test.each([
    ["Ferry#name", "{ required: true }", { name: "" }, "`name` must be set.", { name: "Ada" }],
    [
      "Ferry",
      "{ field: labels.team, required: true }",
      { labels: { a: "b" } },
      "`labels.team` must be set.",
      { labels: { team: "b" } },
    ],
    ["Ferry#seats", "{ minimum: 2, maximum: 9 }", { seats: 10 }, "`seats` must be 2 to 9.", { seats: 9 }],
    ["Ferry#name", "{ maximum: 4 }", { name: "1Ki" }, "`name` must be at most 4.", { name: "500m" }],
    ["Ferry#name", "{ format: wholeQuantity }", { name: "15e-1" }, "`name` must be a whole number.", { name: "2e3" }],
    ["Ferry#name", "{ format: goRegex }", { name: "(".repeat(1001) }, expect.stringMatching(/Go's/), { name: "(a)" }],
    ["Ferry#kind", "{ enum: [car, foot] }", { kind: "Car" }, "`kind` must be `car` or `foot`.", {}],
    ["Ferry#name", "{ minLength: 1 }", { name: "" }, "`name` must not be empty.", {}],
    [
      "Ferry#labels",
      "{ pattern: '^[a-z]+$' }",
      { labels: { a: "B" } },
      "`labels.a` must match `^[a-z]+$`.",
      { labels: { A: "b" } },
    ],
    [
      "Ferry#labels",
      "{ keyFormat: ip }",
      { labels: { a: "" } },
      "The key `labels.a` must be a valid IP address.",
      { labels: { "::1": "" } },
    ],
    [
      "Ferry#stops",
      "{ unique: pier }",
      { stops: [{ pier: "a" }, { pier: "a" }] },
      "`stops[1]` must not have a duplicate `pier`.",
      { stops: [{}, {}] },
    ],
    [
      "Ferry",
      "{ exactlyOneOf: [seats, lanes] }",
      { seats: 0, lanes: 1 },
      expect.stringMatching(/^`lanes` must/),
      { seats: 0 },
    ],
    [
      "Ferry",
      "{ field: lanes, forbidden: true, when: self.kind == 'foot', message: No cars. }",
      { kind: "foot", lanes: 1 },
      "`lanes`: No cars.",
      { lanes: 1 },
    ],
    ["Ferry#seats", "{ rule: self % 2 == 0, message: In pairs. }", { seats: 3 }, "`seats`: In pairs.", {}],
    [
      "Ferry",
      "{ field: 'stops[].pier', rule: value != self.home.pier, message: Not home. }",
      { home: { pier: "a" }, stops: [{}, { pier: "a" }] },
      "`stops[1].pier`: Not home.",
      { home: { pier: "a" }, stops: [{}] },
    ],
    [
      "Stop",
      "{ field: minutes, rule: value < object.seats, message: Too slow. }",
      { seats: 5, home: { minutes: 5 } },
      "`home.minutes`: Too slow.",
      { seats: 5, home: { minutes: 4 } },
    ],
  ])("%s %s", async (place, rule, refused, message, accepted) => {
    const loaded = await withNotes(`${place}:\n  rules: [${rule}]\n`);
    expect(messages(loaded, "Ferry", refused)).toEqual([message]);
    expect(messages(loaded, "Ferry", accepted)).toEqual([]);
    expect(loaded.warnings).toEqual([]);
  });

  test("one that cannot be evaluated is not checked, and an excerpt lacks nothing", async () => {
    const loaded = await withNotes(
      "Ferry#name: { rules: [{ required: true }, { rule: self.sings(), message: Sings. }] }",
    );
    expect(messages(loaded, "Ferry", { name: "Ada" })).toEqual([
      expect.stringContaining("is not checked against the rule"),
    ]);
    expect(messages(loaded, "Ferry", {}, { partial: true })).toEqual([]);
  });

  test.each([
    [`{ pattern: '${"[a-z]{900}".repeat(9)}' }`, "a".repeat(10_000)],
    ["{ format: goRegex }", "(".repeat(10_001)],
    ["{ format: wholeQuantity }", "1e-2000"],
    ["{ maximum: 1 }", "1e2000"],
  ])("a text that is too long for a fact is not checked: %#", async (rule, name) => {
    const loaded = await withNotes(`Ferry#name: { rules: [${rule}] }`);
    expect(messages(loaded, "Ferry", { name })).toEqual([expect.stringMatching(/^`name` is not checked .* too long/)]);
  });

  test("holds from and to the releases that it names, and a name that is no version is the newest", async () => {
    const releases = ["1.9", "1.10", "1.11.2", "1.12", "next"].map((name) => ({ name, sources: ["api.json"] }));
    const notes = "Ferry#seats: { rules: [{ maximum: 1, from: 1.10, to: 1.11 }, { minimum: 0, from: 1.12 }] }";
    const { api } = await withNotes(notes, { releases });
    const held = api.releases.map((release) => typesByName(release).get("Ferry").shape.fields[2].notes?.[0].rules);
    expect(JSON.stringify(held)).toBe('[null,[{"maximum":1}],[{"maximum":1}],[{"minimum":0}],[{"minimum":0}]]');
  });

  test("its row has it in words, apart from the source's, and the example obeys it", async () => {
    const rules =
      "[{ field: [kind, home], required: true }, { field: kind, enum: [foot] }, { field: home.minutes, required: true, minimum: 5 }]";
    const { at, release } = await withNotes(`Ferry: { rules: ${rules} }`);
    const [kind, home] = ["kind", "home"].map((name) => describeField(at(`Ferry#${name}`), typesByName(release)));
    expect(kind.rules).toEqual([{ label: "House rules", pieces: ["Must be set. Must be ", { code: "foot" }, "."] }]);
    expect(kind.badges).toEqual([]);
    expect(home.rules[1].values).toEqual([
      { code: "minutes", text: { source: "Must be set. Must be at least 5.", dialect: "plain" } },
    ]);
    const [{ value }] = typeSamples(at("Ferry"), typesByName(release));
    expect(JSON.parse(toJson(value))).toMatchObject({ kind: "foot", home: { minutes: 5 } });
  });

  test("an excerpt in a guide has the rules of the fields above it", async () => {
    const { site, api, release } = await withNotes("Ferry: { rules: [{ field: home.minutes, minimum: 5 }] }");
    const found = { meaning: { type: "Ferry", path: "home" }, scope: scopeIn(site, api, release.name) };
    for (const only of [undefined, ["minutes"]])
      expect(chosenRows(found, only, 1).content.html).toContain("House rules (through home): Must be at least 5.");
  });

  test("a row does not name a field twice where the message begins with it", async () => {
    const { at, release } = await withNotes(
      "Ferry#home: { rules: [{ field: pier, minLength: 2, message: '`pier` is long.' }] }",
    );
    const [{ values }] = describeField(at("Ferry#home"), typesByName(release)).rules;
    expect(values).toMatchObject([{ code: "pier", text: { source: "is long." } }]);
  });

  test("one that speaks of a hidden field goes with it", async () => {
    const notes =
      "Ferry: { rules: [{ field: seats, rule: value > self.lanes, message: More. }, { field: seats, minimum: 1 }] }";
    const { at } = await withNotes(notes, { hide: ["Ferry#lanes"] });
    expect(at("Ferry").notes[0].rules).toEqual([{ field: "seats", minimum: 1 }]);
  });

  test("a field that no release has is a warning", async () => {
    const { warnings } = await withNotes("Ferry: { rules: [{ field: seets, minimum: 1 }] }");
    expect(warnings).toEqual([expect.stringContaining('has "Ferry#seets". Did you mean "Ferry#seats"?')]);
  });

  test.each([
    ["{ rule: 'self.seats >', message: More. }", "this is not CEL"],
    ["{ rule: self.seats > 1 }", 'Say it in words, as "message"'],
    ["{ field: name, format: dns1123label }", 'Did you mean "dns1123Label"?'],
    ["{ field: name, pattern: '(?=a)' }", "no regular expression in Go's syntax"],
    ["{ field: name, message: Kind. }", "it demands nothing"],
    ["{ field: name, requird: true }", 'Did you mean "required"?'],
  ])("%s is refused, with its line", async (rule, words) => {
    const message = await refusal(withNotes(`Ferry:\n  rules:\n    - ${rule}\n`));
    expect(message).toContain(words);
    expect(message).toContain("notes.yaml:3");
  });
});

describe("the API server's rules", () => {
  const ENV = "io.k8s.api.core.v1.EnvVar";
  const swagger = (version, podFields = {}) => ({
    swagger: "2.0",
    info: { title: "Kubernetes", version },
    definitions: { [ENV]: object({ name: text }), "io.k8s.api.core.v1.PodSpec": object(podFields) },
  });

  test.each([
    ["v1.31.4", {}, "1.31", 1],
    ["v1.32.0", {}, "1.32", 0],
    ["unversioned", { os: text, hostUsers: text }, "1.25", 1],
    ["unversioned", { hostUsers: text, hostnameOverride: text }, "1.34", 0],
    ["unversioned", {}, undefined, 0],
  ])("in %s with %j they are those of %s", async (version, podFields, minor, errors) => {
    const loaded = await loadFiles({ "swagger.json": swagger(version, podFields) });
    expect(kubernetesRelease(loaded.release)).toBe(minor);
    expect(messages(loaded, ENV, { name: "1st" })).toHaveLength(errors);
    expect(messages(loaded, ENV, {})).toEqual(["`name` must be set."]);
    expect(loaded.at(`${ENV}#name`).required).toBeUndefined();
  });

  test("the config turns them off, also those in a content.json", async () => {
    const { release } = await loadFiles({ "swagger.json": swagger("v1.34.0") });
    const files = { "content.json": { format: 1, api: { id: "k", title: "K" }, release } };
    expect((await loadFiles(files)).at(ENV).notes).toEqual(release.types[0].notes);
    expect(messages(await loadFiles(files, { serverRules: false }), ENV, {})).toEqual([]);
  });

  test("a content.json keeps the stage that it was stored with", async () => {
    const { release } = await loadFiles({ "swagger.json": swagger("v1.36.0", { hostUsers: text }) });
    const stored = structuredClone(release);
    stored.types[1].shape.fields[0].marks = { stage: "alpha" };
    const { at } = await loadFiles({ "content.json": { format: 1, api: { id: "k", title: "K" }, release: stored } });
    expect(at("io.k8s.api.core.v1.PodSpec#hostUsers").marks).toEqual({ stage: "alpha" });
  });

  test.each([
    [true, ["*/5 1-3,7 ? JAN mon-FRI", "@daily", "@every 1h30m", "TZ=UTC 0 0 * * 0"]],
    [false, ["* * * *", "0 0 3 * * *", "0 0 * * 7", "5-1 * * * *", "*/0 * * * *", "0 0 L * *", "@reboot"]],
  ])("a schedule is read as its controller reads it: %s", (want, schedules) => {
    expect(schedules.map(isCron)).toEqual(schedules.map(() => want));
  });
});
