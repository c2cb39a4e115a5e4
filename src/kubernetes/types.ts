import { customName } from "../model/catalog.ts";
import type { Type } from "../model/types.ts";

/** Whether a type's name is under k8s.io, as those of built-in kinds and of the project's own CRDs are. */
export const isKubernetesName = (name: string) => name.startsWith("io.k8s.");

/** Of those, the types of the built-in API groups. */
export const isKubernetesOwn = ({ name }: Type) => name.startsWith("io.k8s.api.");

/** Of those, what all groups share, such as ObjectMeta and Quantity. */
export const isApiMachinery = (name: string) => name.startsWith("io.k8s.apimachinery.");

/** How a Kubernetes API server judges a type, if one does. An older content.json does not say, but shows it. */
export function serverKind({ kubernetes, resource, name }: Type): Type["kubernetes"] {
  if (kubernetes || !resource) return kubernetes ?? (isKubernetesName(name) ? "built-in" : undefined);
  return name === customName(resource) ? "custom" : "built-in";
}
