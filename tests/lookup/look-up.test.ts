import { expect, test } from "vitest";
import { whatBecameOf } from "../../src/history/links/index.ts";
import { lookUp } from "../../src/lookup/index.ts";
import { openReleases } from "../../src/lookup/releases.ts";
import { parseAddress } from "../../src/model/parse-address.ts";
import { explain } from "../../src/reference/explain.ts";
import { modelLoader } from "../../src/reference/model-loader.ts";

const TEXT = { kind: "scalar", type: "string" };
const object = (fields) => ({
  kind: "object",
  fields: Object.entries(fields).map(([name, shape]) => ({ name, shape })),
});
const type = (name, fields) => ({ name, title: name, shape: object(fields) });
const kind = (title, version, spec) => ({
  ...type(`io.x.${version}.${title}`, { metadata: TEXT, spec: object(spec) }),
  title,
  version,
  resource: { group: "x.io", version, kind: title },
});
const createOrder = {
  id: "createOrder",
  method: "POST",
  path: "/orders",
  tag: "orders",
  parameters: [{ name: "dryRun", in: "query", shape: TEXT }],
  request: { contents: [{ mediaTypes: ["application/json"], shape: { kind: "ref", name: "CreateOrder" } }] },
  responses: [],
};
const types = [
  kind("Scaler", "v2", { metrics: TEXT, limits: { kind: "map", value: TEXT } }),
  kind("Scaler", "v1", { target: TEXT }),
  kind("Timer", "v1", { schedule: TEXT }),
  kind("Blank", "v1", {}),
  type("CreateOrder", { email: TEXT }),
  type("charge", { email: TEXT }),
  type("bill", { tags: { kind: "map", value: TEXT } }),
  type("refund", { bill: { kind: "ref", name: "bill" } }),
];
const releases = [
  {
    name: "1",
    info: {},
    types: [...types, type("Coupon", { code: TEXT }), kind("Timer", "v1beta1", { schedule: TEXT })],
    operations: [createOrder],
  },
  { name: "2", info: {}, types, operations: [createOrder] },
];
const loader = modelLoader({ base: "/", apis: [{ id: "x", title: "X", releases }] });

async function outcome(name, strictness) {
  const { meant, fault } = lookUp(name, await openReleases(loader), strictness);
  return fault?.cause ?? meant.map((one) => `${one.type?.replace("io.x.", "") ?? ""}#${one.path}`).join();
}

test.each([
  ["createOrder", "#createOrder", "#createOrder", "#createOrder"],
  ["CreateOrder", "CreateOrder#", "CreateOrder#", "CreateOrder#"],
  ["POST /orders", "#createOrder", "#createOrder", "#createOrder"],
  ["createOrder.email", "CreateOrder#email", "CreateOrder#email", "CreateOrder#email"],
  ["x.io/v1 scalers.spec", "v1.Scaler#spec", "v1.Scaler#spec", "v1.Scaler#spec"],
  ["x.io/v3 scalers.spec", "unknown", "unknown", "v2.Scaler#spec"],
  ["x.io/v1/scalers.spec", "v1.Scaler#spec", "v1.Scaler#spec", "v1.Scaler#spec"],
  ["x.io/v1 Scaler.spec.metrics", "unknown", "unknown", "v1.Scaler#spec"],
  ["io.x.v1beta1.Timer.spec", "removed", "removed", "v1beta1.Timer#spec"],
  ["bill.tags.order", "unknown", "bill#tags", "bill#tags"],
  ["spec.schedule", "unknown", "v1.Timer#spec.schedule", "v1.Timer#spec.schedule"],
  ["Scaler.spec.limits.cpu", "unknown", "v2.Scaler#spec.limits", "v2.Scaler#spec.limits"],
  ["email", "unknown", "ambiguous", "CreateOrder#email"],
  ["Timer#spec.schedul", "unknown", "unknown", "v1.Timer#spec.schedule"],
  ["createOrdr", "unknown", "unknown", "CreateOrder#"],
  ["Coupon#code", "removed", "removed", "Coupon#code"],
  ["spec.noSuchField", "unknown", "unknown", "unknown"],
])("%s is %s if qualified, %s if unique, and %s at nearest", async (name, ...want) => {
  expect(await Promise.all(["qualified", "unique", "nearest"].map((one) => outcome(name, one)))).toEqual(want);
});

test.each([
  ["/x/latest/charges/", { certainty: "clear", meant: { asked: { href: "x/latest/charge/" } } }],
  ["/x/latest/chnages/", { certainty: "clear", meant: { asked: { href: "x/latest/changes/" } } }],
  ["/x/latest/io.x.v2.Scaler/#spec.limits.cpu", { isKey: true, typed: "cpu", under: "Scaler.spec.limits" }],
  ["/x/go/#scaler.spec.target", { note: expect.stringContaining("is of x.io/v1. The preferred version, x.io/v2") }],
  ["/x/go/#scaler.spec.metrics", { kind: "exists", note: undefined }],
])("the address %s", async (path, want) => {
  expect(await whatBecameOf(loader, parseAddress(new URL(path, "http://x"), "/"))).toMatchObject(want);
});

test.each([
  ["x.io/v3/Scaler.spec", "This release has no Scaler in v3. This is that of x.io/v2."],
  ["io.x.v1beta1.Timer.spec", "Its API version x.io/v1beta1 is only in release 1."],
  ["Scaler.spec.limits.example.com/gpu", "“example.com/gpu” is a key of Scaler.spec.limits, not a field."],
])("the answer to %s says: %s", async (name, note) => {
  expect(lookUp(name, await openReleases(loader), "nearest").meant).toMatchObject([{ note }]);
});

test("explain answers each line of names, and says which stand for nothing", async () => {
  const search = async () => ({ results: [{ guess: "partial" }] });
  const { answers, unknown } = await explain(loader, "charge.email\r\n\nTimer.spec.none\n", {}, search);
  expect([answers.map(({ title }) => title), unknown]).toEqual([["charge.email", "Timer.spec"], ["Timer.spec.none"]]);
});

test("explain says when it has picked one of several places", async () => {
  const noteOn = async (name) => (await explain(loader, name, {}, undefined)).answers[0].note;
  expect([await noteOn("email"), await noteOn("charge.email")]).toEqual([
    expect.stringContaining("Several"),
    undefined,
  ]);
});
