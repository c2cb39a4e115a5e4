import type { Api, Operation, Parameter, Release, Response, Type } from "./types.ts";

type StoredOperation = Omit<Operation, "parameters" | "responses"> & { parameters: number[]; responses: number[] };
type StoredRelease = Omit<Release, "types" | "operations"> & { types: number[]; operations: number[] };

/** An API as JSON. What releases or operations share is stored once, and is one object again when read. */
export interface StoredApi extends Omit<Api, "releases"> {
  releases: StoredRelease[];
  types: Type[];
  operations: StoredOperation[];
  parameters: Parameter[];
  responses: Response[];
}

function pool<Item>() {
  const positions = new Map<Item, number>();
  return {
    add: (item: Item) => positions.get(item) ?? positions.set(item, positions.size).size - 1,
    items: () => [...positions.keys()],
  };
}

export function storeApi(api: Api): StoredApi {
  const [types, operations] = [pool<Type>(), pool<Operation>()];
  const [parameters, responses] = [pool<Parameter>(), pool<Response>()];
  return {
    ...api,
    releases: api.releases.map((release) => ({
      ...release,
      types: release.types.map(types.add),
      operations: release.operations.map(operations.add),
    })),
    types: types.items(),
    operations: operations.items().map((one) => ({
      ...one,
      parameters: one.parameters.map(parameters.add),
      responses: one.responses.map(responses.add),
    })),
    parameters: parameters.items(),
    responses: responses.items(),
  };
}

export function restoreApi({ releases, types, operations, parameters, responses, ...api }: StoredApi): Api {
  const pick = <Item>(items: Item[], positions: number[]) => positions.flatMap((at) => items[at] ?? []);
  const restored = operations.map((one) => ({
    ...one,
    parameters: pick(parameters, one.parameters),
    responses: pick(responses, one.responses),
  }));
  return {
    ...api,
    releases: releases.map((release) => ({
      ...release,
      types: pick(types, release.types),
      operations: pick(restored, release.operations),
    })),
  };
}
