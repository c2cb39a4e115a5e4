import { address, type ReleaseRoot } from "../model/addresses.ts";
import { obtain } from "../model/memo.ts";
import { OUTLINE_FILE, unpackOutline } from "../model/outline.ts";

/** Makes a loader that fetches each address once. A failure is forgotten, so that the reader can try again. */
export function loader<Value>(read: (response: Response) => Promise<Value>): (url: string) => Promise<Value> {
  const loads = new Map<string, Promise<Value>>();
  const load = async (url: string) => {
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);
      return await read(response);
    } catch (error) {
      loads.delete(url);
      throw error;
    }
  };
  return (given) => {
    const url = new URL(given, location.href).href;
    return obtain(loads, url, () => load(url));
  };
}

const outlineAt = loader(async (response) => unpackOutline(await response.json()));

export function fetchOutline(root: ReleaseRoot) {
  return outlineAt(address(root, { file: OUTLINE_FILE }));
}
