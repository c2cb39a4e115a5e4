import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { run } from "../../scripts/commands/snapshot.ts";
import { readDiscovery } from "../../scripts/readers/objects.ts";
import { BUILT_IN_SHORT_NAMES, qualifiedKind } from "../../src/kubernetes/short-names.ts";
import { typesByName } from "../../src/model/catalog.ts";
import { listMembers, refTo } from "../../src/model/members.ts";
import { startApiServer } from "../commands/api-server.ts";
import { crd, folderOf, load, object, text } from "../load/workspace.ts";

const bin = process.env.FIELDBOOK_KUBE_BIN;

/** The paths in the outline that `kubectl explain --recursive` prints, two spaces to a level. */
function explainedPaths(outline) {
  const above = [];
  return [...outline.split("FIELDS:")[1].matchAll(/^( +)(\S+)\t</gm)].map(([, indent, name]) => {
    above.splice(indent.length / 2 - 1, above.length, name);
    return above.join(".");
  });
}

function pathsUnder(shape, catalog) {
  return listMembers(shape, catalog).flatMap(({ segment, field }) => [
    segment,
    ...pathsUnder(field.shape, catalog).map((path) => `${segment}.${path}`),
  ]);
}

test.skipIf(!bin)("a snapshot of a real API server says what kubectl says", { timeout: 300_000 }, async () => {
  const { kubeconfig, kubectl } = await startApiServer(bin);
  const kiln = crd(
    "Kiln",
    { spec: object({ glaze: text("What coats the pots.") }) },
    { names: { shortNames: ["kn"] } },
  );
  // No such service exists, so the server has nowhere to ask.
  const service = { namespace: "default", name: "absent" };
  const down = {
    apiVersion: "apiregistration.k8s.io/v1",
    kind: "APIService",
    metadata: { name: "v1.down.example.com" },
    spec: { group: "down.example.com", version: "v1", service, groupPriorityMinimum: 100, versionPriority: 100 },
  };
  const folder = folderOf({ "kiln.json": kiln, "down.json": down });
  await kubectl("apply", "-f", join(folder, "kiln.json"));
  await vi.waitFor(() => kubectl("get", "--raw", "/openapi/v3/apis/example.com/v1"), {
    timeout: 60_000,
    interval: 500,
  });

  const out = join(folder, "snapshot");
  vi.stubEnv("PATH", `${bin}${delimiter}${process.env.PATH}`);
  await kubectl("create", "--validate=false", "-f", join(folder, "down.json"));
  await vi.waitFor(async () => expect(await kubectl("get", "--raw", "/apis")).toContain("down.example.com"), 60_000);
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(await run(["--out", out, "--kubeconfig", kubeconfig])).toBe(0);
  expect(printed.mock.calls.join("\n")).toMatch(/^warning: .*down\.example\.com/m);
  const { api, release, at, warnings } = await load({ sources: [out] });

  expect(warnings).toEqual([]);
  expect(api.id).toBe("kubernetes");
  expect(at("com.example.v1.Kiln").resource).toMatchObject({
    plural: "kilns",
    shortNames: ["kn"],
    scope: "Namespaced",
  });
  expect(at("com.example.v1.Kiln#spec.glaze").text.source).toBe("What coats the pots.");
  expect(at("com.example.v1.Kiln#metadata.ownerReferences.uid")).toBeDefined();

  const explained = explainedPaths(await kubectl("explain", "deployment", "--recursive"));
  expect(explained.length).toBeGreaterThan(1000);
  expect(pathsUnder(refTo(at("io.k8s.api.apps.v1.Deployment")), typesByName(release)).sort()).toEqual(explained.sort());

  const builtIn = readdirSync(out)
    .filter((name) => name.endsWith(".resources.json") && !name.includes("example.com"))
    .flatMap((name) => readDiscovery(JSON.parse(readFileSync(join(out, name), "utf8"))));
  expect(builtIn.length).toBeGreaterThan(50);
  for (const { apiVersion, kind, shortNames } of builtIn) {
    const qualified = qualifiedKind({ kind, group: apiVersion.split("/").at(-2) });
    expect(BUILT_IN_SHORT_NAMES.get(qualified), qualified).toEqual(shortNames);
  }
});
