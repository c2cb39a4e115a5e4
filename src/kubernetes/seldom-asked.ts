import COMMON from "../../data/kubernetes/common-fields.json" with { type: "json" };
import { isKind } from "../model/catalog.ts";
import type { Type } from "../model/types.ts";
import { isApiMachinery, isKubernetesOwn } from "./types.ts";

/** Every kind has these, so their words fit questions about any. */
const BOILERPLATE = /^(?:apiVersion|kind|metadata)$/;

const commonFields = new Map(Object.entries(COMMON.fields));

/** Whether a place is boilerplate, or one of Kubernetes' own that few manifests set. No schema tells that. */
export function isSeldomAsked({ type, path }: { type: Type; path: string }): boolean {
  if (!isKubernetesOwn(type) && !isApiMachinery(type.name)) return isKind(type) && BOILERPLATE.test(path);
  return !commonFields.get(type.title)?.split(" ").includes(path);
}
