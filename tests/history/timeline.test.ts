import { expect, test, vi } from "vitest";
import { buildChangelog } from "../../src/history/changelog.ts";
import { timeline } from "../../src/history/timeline.ts";
import { packOutlines, unpackOutlines } from "../../src/model/outline.ts";
import { object, operation, ref, release, string, type } from "../model/make.ts";

const limits = type("Limits", object({ cpu: string }));
const pod = (fields) => type("Pod", object({ name: string, ...fields }));
const limit = { name: "limit", in: "query", shape: string };
const releases = [
  release("1", [limits, pod({ note: string })], [operation("list")]),
  { ...release("2", [limits, pod(), type("Job", object({ name: string }))]), lacks: ["operations"] },
  release(
    "3",
    [limits, pod({ note: string, limits: ref("Limits") }), type("Job", object({ name: string }))],
    [operation("list", { parameters: [limit] }), operation("watch", { parameters: [limit] })],
  ),
];

test.each([
  ["Pod", undefined, "3", undefined],
  ["Job", undefined, "3", "2"],
  ["Job", "name", "3", undefined],
  ["Pod", "limits.cpu", "3", "3"],
  ["Limits", "cpu", "3", undefined],
  ["Pod", "note", "1", undefined],
  ["Pod", "note", "3", "3"],
])("%s#%s, seen from %s, is since %s", (name, path, from, want) => {
  expect(timeline({ type: name, path }, from, releases).since).toBe(want);
});

test.each([
  ["list", undefined, undefined],
  ["list", limit, "3"],
  ["watch", undefined, "3"],
  ["watch", limit, undefined],
])("the operation %s with %j is since %s", (id, parameter, want) => {
  expect(timeline({ operation: id, parameter }, "3", releases).since).toBe(want);
});

test("a path says where its run ends, and where it arrives", () => {
  const note = (from) => timeline({ type: "Pod", path: "note" }, from, releases);
  const removed = { last: "1", gone: "2", withHolder: false };
  expect([note("1").removed, note("2").removed, note("3").removed]).toEqual([removed, removed, undefined]);
  expect(note("1").releases).toEqual(["1", "3"]);
  expect(timeline({ type: "Job", path: "name" }, "1", releases)).toMatchObject({ arrives: "2", events: [] });
});

const withFields = (name, fields) => type(name, { kind: "object", fields });

function eventsAt(path, ...versions) {
  const all = versions.map((types, at) => release(`${at + 1}`, types));
  const { events } = timeline({ type: "Pod", path }, "1", all, buildChangelog({ releases: all }));
  return events.map(({ release, edits }) => [release, ...edits.map(({ aspect }) => aspect)].join(" "));
}

test("events are of the path, not of the type that it shares with others", () => {
  const shared = (marks) => withFields("Shared", [{ name: "claims", shape: string, marks }]);
  const own = type("Own", object({ cpu: string }));
  const [holding, apart] = [pod({ resources: ref("Shared") }), pod({ resources: ref("Own") })];
  const alpha = shared({ stage: "alpha" });
  expect(eventsAt("resources.claims", [holding, alpha], [apart, own, alpha], [apart, own, shared()])).toEqual([
    "2 removed",
  ]);
  expect(
    eventsAt(
      "resources.claims",
      [pod(), type("Shared", object({}))],
      [pod(), alpha],
      [holding, alpha],
      [holding, shared()],
    ),
  ).toEqual(["4 stage", "3 added"]);
});

test("a field has the events of an enum that it holds through a named list", () => {
  const held = (...values) => [
    pod({ finishes: ref("Finishes") }),
    type("Finishes", { kind: "list", item: ref("Finish") }),
    type("Finish", { ...string, rules: { enum: values.map((value) => ({ value })) } }),
  ];
  expect(eventsAt("finishes", held("1", "2"), held("1"))).toEqual(["2 enum"]);
});

test("a field inherits what those above it impose and it does not say, also from outlines", () => {
  const marks = { stage: "alpha", featureGates: ["Bundles", "Own"], gateIsOff: true, deprecated: true };
  const whole = release("1", [
    withFields("Bundle", [{ name: "signer", shape: string, marks: { stage: "beta", featureGates: ["Own"] } }]),
    withFields("Pod", [{ name: "bundle", shape: ref("Bundle"), marks }]),
  ]);
  const [types] = unpackOutlines(JSON.parse(JSON.stringify(packOutlines([whole]))));
  for (const one of [whole, { name: "1", types }])
    expect(timeline({ type: "Pod", path: "bundle.signer" }, "1", [one])).toMatchObject({
      inherited: [{ from: "bundle", marks: { ...marks, featureGates: ["Bundles"] } }],
      deprecated: { depth: 1, since: "1" },
    });
});

test("a path is followed through the releases once, from however many it is seen", () => {
  const many = Array.from({ length: 20 }, (_, at) => release(`${at}`, [pod()]));
  const changelog = vi.fn(() => []);
  for (const { name } of many) timeline({ type: "Pod", path: "name" }, name, many, changelog);
  expect(changelog).toHaveBeenCalledTimes(19);
});
