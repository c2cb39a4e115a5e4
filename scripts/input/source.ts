import { isAbsolute, relative } from "node:path";

export const SOURCE_EXTENSION = /\.(?:json|ya?ml|go|proto)/.source;

/** A name that promises a source. Such a file is refused if it cannot be read, where another is only passed over. */
export const SOURCE_FILE = new RegExp(String.raw`${SOURCE_EXTENSION}(?:\.gz)?$`, "i");

/** One file's text, unpacked and decoded. */
export interface Source {
  /** What messages call it: the path or URL as the user would know it. */
  name: string;
  /** What relative references resolve against: a `file:`, `git:`, `http:` or `https:` URL. */
  location: URL;
  text: string;
  /** Of an image, which has no text: its `data:` URL. */
  image?: string;
}

/** A file as it is stored. */
export type RawFile = Omit<Source, "text"> & { bytes: Uint8Array };

/** A file that a source stands for. It is read when its turn comes, so a large folder is never in memory whole. */
export interface SourceFile {
  name: string;
  /** The name of the folder in which it was found; none if the user named the file itself. */
  folder?: string;
  readBytes(): Promise<RawFile>;
  read(): Promise<Source>;
}

/** Whether looking for a file beside this one costs no request: it is on disk, or in a git repository. */
export const isAtHand = ({ location }: Source) => location.protocol === "file:" || location.protocol === "git:";

/** A path as the user would know it: from the working folder, unless that is the longer way. */
export function displayFile(path: string): string {
  const near = relative(process.cwd(), path) || ".";
  return near.length < path.length && !isAbsolute(near) ? near : path;
}
