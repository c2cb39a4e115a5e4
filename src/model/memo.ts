/** For the keys that `cacheClearer` was given, the caches that hold something of each. */
const holders = new WeakMap<object, Set<WeakMap<object, unknown>>>();

/** Gives a function that drops all that `memoize` has since remembered of these objects, though they live on. */
export function cacheClearer(keys: object[]): () => void {
  for (const key of keys) holders.set(key, new Set());
  return () => {
    for (const key of keys) {
      for (const known of holders.get(key) ?? []) known.delete(key);
      holders.get(key)?.clear();
    }
  };
}

/** Remembers a function's result for each object, for as long as that object lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as Value;
    const value = compute(key);
    known.set(key, value);
    holders.get(key)?.add(known);
    return value;
  };
}

/** The map's value for a key, made and stored on first use. */
export function obtain<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const found = map.get(key);
  if (found !== undefined || map.has(key)) return found as Value;
  const value = make();
  map.set(key, value);
  return value;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) obtain(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** As `groupBy`, where an item may have several keys. */
export function groupByEach<Item, Key>(
  items: Iterable<Item>,
  listKeys: (item: Item) => Iterable<Key>,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) for (const key of new Set(listKeys(item))) obtain(groups, key, () => []).push(item);
  return groups;
}
