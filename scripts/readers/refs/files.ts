import { memoize, obtain } from "../../../src/model/memo.ts";
import { InputError } from "../../errors.ts";
import { parseDocuments } from "../../input/parse.ts";
import type { Source } from "../../input/source.ts";
import type { ReadContext } from "../reading.ts";
import { locate, splitReference } from "./identifiers.ts";
import { JsonNode, readWords } from "./json-node.ts";
import { mappingsIn } from "./walk.ts";

/** A file that a reference names, and the file that names it. */
export interface Link {
  url: URL;
  from: Source;
}

/** A reference has led to a file that is not open yet. */
export class NotOpen extends Error {
  constructor(readonly link: Link) {
    super(`${link.url} is not open.`);
  }
}

const parse = memoize((source: Source) => new JsonNode(parseDocuments(source)[0], source));

/** The documents of a folder often refer to the same files. */
const openedIn = memoize((_: ReadContext) => new Map<string, Source>());

export const linksIn = memoize((root: JsonNode): Link[] =>
  mappingsIn(root).flatMap((node) => {
    const mapped = readWords(Object.values(node.at("discriminator")?.at("mapping")?.keys ?? {}));
    const references = [
      ...readWords(node.keys.$ref ?? node.keys.$dynamicRef ?? node.keys.externalValue),
      ...mapped.filter((target) => target.includes("/")),
    ];
    return references.flatMap((reference) => {
      const [address] = splitReference(reference);
      const url = address && locate(address, node);
      return url instanceof URL ? [{ url, from: root.source }] : [];
    });
  }),
);

/** A document and the files that it refers to. A fault in one of those counts only once a reader follows it there. */
export class Files {
  readonly #opened = new Map<string, Source | InputError | undefined>();
  readonly #mentioned = new Map<string, { found: boolean }>();

  constructor(
    readonly root: JsonNode,
    private readonly context: ReadContext,
  ) {
    this.#opened.set(root.source.location.href, root.source);
  }

  /** Nothing if there is no such file. */
  source(link: Link): Source | InputError | undefined {
    if (!this.#opened.has(link.url.href)) throw new NotOpen(link);
    return this.#opened.get(link.url.href);
  }

  /** Where the source with an `$id` lies, if there is one. */
  withIdentifier(identifier: string): URL | undefined {
    return this.context.identified?.get(identifier);
  }

  /** Whether a word occurs in any file that is open, which spares most documents the work that rare keywords need. */
  mention(word: string): boolean {
    const mentions = (source?: Source | InputError) => source && "text" in source && source.text.includes(word);
    return obtain(this.#mentioned, word, () => ({ found: [...this.#opened.values()].some(mentions) })).found;
  }

  parsed(source: Source): JsonNode {
    return source === this.root.source ? this.root : parse(source);
  }

  /** Opens the linked files, and those that they link to. */
  async open(links: Link[]): Promise<void> {
    const fresh = new Map(links.filter(({ url }) => !this.#opened.has(url.href)).map((link) => [link.url.href, link]));
    if (fresh.size) await this.open((await Promise.all([...fresh.values()].map((link) => this.#openOne(link)))).flat());
  }

  /** Gives the links in the file. */
  async #openOne({ url, from }: Link): Promise<Link[]> {
    try {
      const source = await this.context.open(url, from);
      const known = source && obtain(openedIn(this.context), url.href, () => source);
      const same = known?.text === source?.text ? known : source;
      this.#opened.set(url.href, same);
      this.#mentioned.clear();
      return same ? linksIn(this.parsed(same)) : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A file that does not parse may still be wanted as text.
      if (!this.#opened.has(url.href)) this.#opened.set(url.href, error);
      return [];
    }
  }
}
