import type { ArticleLink } from "../../model/types.ts";

/**
 * The files of an API's search index. A record is a distinct text, such as a description with its enum values, indexed
 * once however many fields and releases share it. Records are numbered, and kept in batches: a batch is one page for
 * Pagefind and one file of text, which keeps a site far below its host's cap on files.
 *
 * Ranking reads our own files of terms, since Pagefind promises no positions, and a part of its index weighs 27 kB where
 * ours weighs 2. Ours leave out stop words and endings, so Pagefind finds quoted phrases. Its index of nine Kubernetes
 * releases takes 0.5 s of CPU.
 */
export const BATCH_SIZE = 16;

export const RECORDS_FILE = "records.json";
export const releaseFile = (release: string) => `releases/${release}.json`;
export const batchFile = (batch: number) => `text/${batch}.json`;

export const termsFile = (part: number) => `terms/${part}.json`;

/** Pagefind's own bundle, in which each batch is a page whose address is its number. */
export const PAGEFIND_FOLDER = "pagefind/";

export interface RecordsFile {
  /** The first term of each file of terms. */
  parts: string[];
  /** For each record, the number of its terms. */
  lengths: number[];
  /** For each record, how many of those are in its first sentence. */
  leads: number[];
}

/** Some terms in order, each with the records that have it, as steps, and its positions in each. Pagefind promises none. */
export type TermsFile = [term: string, records: number[], positions: number[][]][];

/** The records of one batch, as text. */
export type BatchFile = string[];

/** A section of a guide, or of a tag's description. */
export interface GuideEntry {
  /** Relative to the release's index. */
  address: string;
  page: string;
  /** None for the start of a tag that has operations, which answer to its name themselves. */
  heading?: string;
  record: number;
}

/** More records for some declarations, each of which is given by its position. */
export type Attached = [declaration: number, ...records: number[]][];

/** The record of each place in a release, as steps. */
export interface ReleaseFile {
  /** In the order of `listDeclarations`. */
  declarations: number[];
  operations: number[];
  /** Those of each operation in turn, and not as steps, since whole runs of them repeat. */
  parameters: number[][];
  /** The messages of a place's rules. */
  rules: Attached;
  /** The title and headings of each section of an article that links or mentions it. */
  articles: Attached;
  guides: GuideEntry[];
  /** The keywords of notes, by the record of the place that has them. */
  keywords: [record: number, keywords: string[]][];
  /** The positions of the declarations that questions are seldom about, as steps. */
  seldomAsked: number[];
  /** In an API of kinds, the folded names that its operations have and that a field or kind may have too. */
  routeNames?: string[];
}

/** The text of an article's section: its title and headings and, after a character that no text has, its address. */
export const writeHeadings = ({ title, headings, url }: ArticleLink) =>
  `${[...new Set([title, ...headings])].join(" › ")}\0${url}`;

/** The words of any record, and its address if it is an article's. */
export function readHeadings(text: string): { title: string; url?: string } {
  const [title = "", url] = text.split("\0");
  return { title, url };
}
