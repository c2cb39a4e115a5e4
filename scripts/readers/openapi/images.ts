import { isText, mapParts } from "../../../src/model/rewrite.ts";
import { imageAddresses } from "../../../src/text/read.ts";
import { InputError } from "../../errors.ts";
import type { ReadContext } from "../reading.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { type References, referenceAt } from "../refs/references.ts";

/** An image stands in its page, so that it goes wherever its description does, and is hidden with it. */
const MOST_CHARACTERS = 1_400_000;

const isRelativePath = (address: string) => !/^(?:[\w+.-]+:|[/#])/.test(address);

/** The image at an address in a description, or why it cannot be shown. */
async function readImage(address: string, owner: JsonNode, context: ReadContext): Promise<{ image: string } | string> {
  const { source } = owner;
  const description = owner.at("description");
  try {
    const base = new URL((description && referenceAt(description)) ?? "", source.location);
    const image = (await context.open(new URL(address, base), source))?.image;
    if (!image) return "there is no such image among the sources";
    return image.length > MOST_CHARACTERS ? "it is larger than 1 MB" : { image };
  } catch (error) {
    if (error instanceof InputError || error instanceof TypeError) return "it lies where a $ref may not lead";
    throw error;
  }
}

/** The image of `x-logo`. A page asks nothing of another host, so one that lies there is not shown. */
export async function readLogo(root: JsonNode, context: ReadContext): Promise<string | undefined> {
  const logo = root.at("info")?.at("x-logo");
  const address = logo?.word("url");
  if (!logo || !address) return undefined;
  if (address.startsWith("data:image/") && address.length <= MOST_CHARACTERS) return address;
  const read = isRelativePath(address) ? await readImage(address, logo, context) : "it is not among the sources";
  if (typeof read !== "string") return read.image;
  context.log.notice(`${logo.address}: x-logo is not shown, as ${read}. Save it beside the document, or set "logo".`);
  return undefined;
}

/** Gives each description the images in it that are among the sources. */
export async function withImages<Model>(
  model: Model,
  objects: JsonNode[],
  references: References,
  context: ReadContext,
) {
  const found = new Map<string, [address: string, image: string][]>();
  for (const owner of objects) {
    const description = references.prose(owner, "description");
    if (!description || found.has(description)) continue;
    for (const address of imageAddresses(description).filter(isRelativePath)) {
      const read = await readImage(address, owner, context);
      if (typeof read === "string") context.log.notice(`${owner.address}: ${address} is not shown, as ${read}.`);
      else found.set(description, [...(found.get(description) ?? []), [address, read.image]]);
    }
  }
  if (found.size === 0) return model;
  return mapParts(model, (part) => {
    const source = isText(part) ? part.source : "";
    const own = /!\[|<img/i.test(source)
      ? [...found].flatMap(([text, images]) => (source.includes(text) ? images : []))
      : [];
    return own.length ? { ...part, images: Object.fromEntries(own) } : part;
  });
}
