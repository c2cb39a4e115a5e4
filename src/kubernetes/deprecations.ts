import KEYS from "../../data/kubernetes/deprecated-keys.json" with { type: "json" };
import REMOVED from "../../data/kubernetes/removed-kinds.json" with { type: "json" };
import { childAt, isMapping, type Mapping } from "../model/json.ts";
import type { Type } from "../model/types.ts";
import { parseStage } from "../model/versions.ts";
import type { Kind } from "./manifests.ts";
import { isKubernetesOwn } from "./types.ts";

/** A release that is not known is taken for a new one. */
export const isAtLeast = (release: string | undefined, other: string) =>
  release === undefined || release.localeCompare(other, "en", { numeric: true }) >= 0;

/** The release that removed a version of a built-in kind, and what to do where no other version took its place. */
export function findRemoval({ apiVersion, kind }: Kind): { removed: string; cure?: string } | undefined {
  const found = REMOVED.versions.find((one) => one.apiVersion === apiVersion && one.kinds.includes(kind));
  return found && { removed: found.removed, cure: new Map(Object.entries(REMOVED.cures)).get(kind) };
}

export const isOffByDefault = (kind: Kind, type: Type) =>
  isKubernetesOwn(type) && parseStage(type.resource?.version) !== undefined && !findRemoval(kind);

export interface Deprecation {
  at: (string | number)[];
  /** What follows the path in a message. */
  predicate: string;
}

const NODE_LABELS = new Map(KEYS.nodeLabels.map((one) => [one.key, one]));

/** The lists of terms that select nodes by their labels. */
const NODE_TERMS = ["nodeSelectorTerms", "preference", "allowedTopologies"];

const keysAt = (value: unknown) => (isMapping(value) ? Object.keys(value) : []);

/** The deprecated annotations and node labels in a manifest of a built-in kind. */
export function findDeprecatedKeys(manifest: unknown, release: string | undefined): Deprecation[] {
  const found: Deprecation[] = [];
  const at: Deprecation["at"] = [];

  function add(below: string[], subject: string, entry?: { since: string; use?: string }): void {
    if (!entry || !isAtLeast(release, entry.since)) return;
    const cure = entry.use ? `: use \`${entry.use}\`.` : ".";
    found.push({ at: [...at, ...below], predicate: `${subject} deprecated since ${entry.since}${cure}` });
  }

  function inspectAnnotations({ kind, metadata, spec }: Mapping): void {
    const holder = childAt(spec, "containers") ? "Pod" : kind;
    for (const name of keysAt(childAt(metadata, "annotations"))) {
      const entry = KEYS.annotations.find(
        (one) => one.on === holder && (one.key.endsWith("/") ? name.startsWith(one.key) : name === one.key),
      );
      if (!entry?.unless || !childAt(spec, entry.unless)) add(["metadata", "annotations", name], "is", entry);
    }
  }

  (function visit(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      const inner: unknown = Reflect.get(value, key);
      if (key === "metadata" && isMapping(value)) inspectAnnotations(value);
      else if (key === "nodeSelector") for (const name of keysAt(inner)) add([key, name], "is", NODE_LABELS.get(name));
      else if (key === "topologyKey" || (key === "key" && NODE_TERMS.some((name) => at.includes(name))))
        add([key], "names a label that is", typeof inner === "string" ? NODE_LABELS.get(inner) : undefined);
      if (typeof inner !== "object") continue;
      at.push(Array.isArray(value) ? Number(key) : key);
      visit(inner);
      at.pop();
    }
  })(manifest);
  return found;
}
