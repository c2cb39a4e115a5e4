import { expect, test } from "vitest";
import { judge } from "../../../scripts/articles/links/judge.ts";
import { modelLoader } from "../../../src/reference/model-loader.ts";
import { list, object, operation, release, string, type } from "../../model/make.ts";

const crd = (kind, version, spec) =>
  type(
    `io.sea.${version}.${kind}`,
    object({ spec: object(spec), status: object({ stops: list(object({ at: string })) }) }),
    {
      group: "sea.io",
      version,
      resource: { group: "sea.io", version, kind, plural: `${kind.toLowerCase()}s` },
    },
  );
const types = [
  crd("Ferry", "v1", { stops: list(object({ at: string })), crew: object({ size: string }) }),
  crd("Ferry", "v1beta1", { name: string }),
  crd("Barge", "v1", { crew: object({ size: string }) }),
];
const operations = [
  operation("addPet", {
    tag: "pet-store",
    method: "POST",
    path: "/pets/{id}",
    parameters: [{ name: "id", in: "path", shape: string }],
  }),
];
const OLD = "https://old.example.com/docs/api/";
const loader = modelLoader({
  origin: "https://docs.example.com",
  base: "/ref/",
  apis: [
    {
      id: "sea",
      title: "Sea",
      oldAddresses: [OLD],
      releases: [release("1", [...types, type("Raft")], operations), release("2", types, operations)],
    },
  ],
});

async function outcome(link) {
  const { verdict } = (await judge(link, loader)) ?? {};
  return (
    verdict &&
    `${verdict.fixable ? "=" : "?"}${verdict.suggestion?.replace("https://docs.example.com/ref/sea/", "").replace("io.sea.", "") ?? ""}`
  );
}

test.each([
  ["", "=latest/"],
  ["#ferry", "=latest/v1.Ferry/"],
  ["#ferry_1", "?latest/v1.Ferry/"],
  ["#ferryspec", "=latest/v1.Ferry/#spec"],
  ["#ferrystop", "=latest/v1.Ferry/#spec.stops"],
  ["#stop", "=latest/v1.Ferry/#spec.stops"],
  ["#crew", "?latest/v1.Ferry/#spec.crew"],
  ["#seaiov1", "=latest/"],
  ["#k8s-api-github-com-sea-api-v1beta1-ferryspec", "=latest/v1beta1.Ferry/#spec"],
  ["#sea.io/v1beta1.Ferry", "=latest/v1beta1.Ferry/"],
  ["#sea.io%2fv1.BargeStatus", "=latest/v1.Barge/#status"],
  ["#sea.io/v2.Ferry", "?latest/v1.Ferry/"],
  ["#air.io/v1.Ferry", "?"],
  ["#ferry-v1-sea-io", "=latest/v1.Ferry/"],
  ["#raft", "?1/Raft/"],
  ["#operation/addPet", "=latest/operations/pet-store/#addPet"],
  ["#tag/Pet-store/operation/addPet!in=path&path=id&t=request", "=latest/operations/pet-store/#addPet.id"],
  ["#tag/Pet-store/paths/~1pets~1%7Bid%7D/post", "=latest/operations/pet-store/#addPet"],
  ["#tag/Pet-store", "=latest/operations/pet-store/"],
  ["#/Pet%20store/addPet", "=latest/operations/pet-store/#addPet"],
  ["#/definitions/Ferry", "=latest/v1.Ferry/"],
  ["#/ferry", "=latest/v1.Ferry/"],
  ["#operation/none", "?"],
])("the old anchor %s becomes %s", async (anchor, want) => {
  expect(await outcome(OLD + anchor)).toBe(want);
});

test.each([
  ["/docs/api#ferry", true],
  ["../api.md#ferry", true],
  ["https://old.example.com/docs/api/index.html#ferry", true],
  ["https://other.example.com/docs/api/#ferry", false],
  ["/docs/apis/#ferry", false],
  ["../guide.md#ferry", false],
])("%s is an old link: %s", async (link, want) => {
  expect(await outcome(link)).toBe(want ? "=latest/v1.Ferry/" : undefined);
});
