import { childAt, isMapping, textAt } from "../model/json.ts";

export interface Kind {
  apiVersion: string;
  kind: string;
}

/** The annotation in which `kubectl apply` keeps a copy of the whole manifest. */
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

export const splitGroup = (apiVersion: string) => (apiVersion.includes("/") ? apiVersion.split("/")[0] : "");

/** Settings that have an `apiVersion` and are sent to no server. */
const TOOL_GROUP =
  /^(?:(?:[\w.-]+\.)?config\.k8s\.io|kubeadm\.k8s\.io|kind\.x-k8s\.io|audit\.k8s\.io|skaffold|eksctl\.io)\//;

const TOOL_FILE =
  /(?:^|[\\/])(?:kustomization|Chart|values(?:[.-][^\\/]*)?|helmfile|(?:docker-)?compose(?:\.\w+)?|fieldbook|mkdocs|package(?:-lock)?|\.[^\\/]+|\.github[\\/].+)\.(?:ya?ml|json)$/;

/** Whether a document belongs to a tool such as Kustomize or Helm. */
export function isToolSettings(document: unknown, file: string): boolean {
  const [apiVersion = "", kind] = [textAt(document, "apiVersion"), textAt(document, "kind")];
  if (TOOL_GROUP.test(apiVersion) || (apiVersion === "v1" && kind === "Config")) return true;
  return !(apiVersion && kind) && TOOL_FILE.test(file);
}

export const resemblesManifest = (document: unknown) =>
  ["apiVersion", "kind", "metadata", "spec"].some((key) => childAt(document, key) !== undefined);

export function holdsSecrets(value: unknown): boolean {
  return isMapping(value) && ("stringData" in value || /^secret\b/i.test(textAt(value, "kind") ?? ""));
}

/** As kubectl names an object: `Deployment/web`. What is no name may be a stray line of a value, and is left out. */
export function nameObject(manifest: unknown): string | undefined {
  const metadata = childAt(manifest, "metadata");
  const [kind = "", name = ""] = [
    textAt(manifest, "kind"),
    textAt(metadata, "name") || textAt(metadata, "generateName"),
  ];
  if (!/^\w{1,63}$/.test(kind)) return undefined;
  return /^[\w.:-]{1,253}$/.test(name) ? `${kind}/${name}` : kind;
}

/** The template that Helm names at the head of the document around an offset. */
export function findHelmTemplate(text: string, offset: number): string | undefined {
  const head = /\s*(?:---\s*)?# Source: ([\w./@+-]+)\s/y;
  head.lastIndex = Math.max(text.lastIndexOf("\n---", offset), 0);
  return head.exec(text)?.[1];
}
