/** Adds a file to the site being built. The path is relative to the site's root, with forward slashes. */
export type Write = (path: string, content: string | Uint8Array) => void;
