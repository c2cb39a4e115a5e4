import type { Info } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import type { JsonNode } from "../refs/json-node.ts";
import { readParagraphs, toText } from "../schema/prose.ts";
import type { SchemaContext } from "../schema/scope.ts";
import { readSecurity } from "./security.ts";
import { serversAt } from "./servers.ts";
import { readTags } from "./tags.ts";

const isLinkable = (url: string) => /^(https?:\/\/|mailto:)/i.test(url);

/** What a document says of its docs, licence, terms and contact. An address that is no link is shown as words. */
export function infoLinks(all: [label: string, title: string | undefined, url: string | undefined][]): Info["links"] {
  const links = all.flatMap(([label, title, url]) => {
    if (url && isLinkable(url)) return { title: title || label, url };
    return title || url ? { title: `${label}: ${[title, url].filter(Boolean).join(", ")}` } : [];
  });
  return ifAny(links);
}

export function readInfo(root: JsonNode, scope: SchemaContext): Info {
  const written = root.at("info");
  const info = written && scope.references.end(written);
  const [docs, licence, contact] = [root.at("externalDocs"), info?.at("license"), info?.at("contact")];
  const [email, identifier] = [contact?.word("email"), licence?.word("identifier")];
  return {
    title: info?.word("title"),
    version: info?.word("version"),
    text: info && toText([info.word("summary"), ...readParagraphs(info, scope)], scope),
    servers: serversAt(root, scope),
    // The specifications say the server, but authors write links for the site on which their reference stands.
    linkBase: [docs?.word("url")].find((url) => url && /^https?:\/\//i.test(url) && URL.canParse(url)),
    security: ifAny(
      readSecurity(root.at("securityDefinitions") ?? root.at("components")?.at("securitySchemes"), scope),
    ),
    tags: ifAny(readTags(root, scope)),
    links: infoLinks([
      ["Documentation", docs?.word("description"), docs?.word("url")],
      [
        "Licence",
        licence?.word("name"),
        licence?.word("url") ?? (identifier && `https://spdx.org/licenses/${encodeURIComponent(identifier)}.html`),
      ],
      ["Terms of service", undefined, info?.word("termsOfService")],
      ["Contact", contact?.word("name"), contact?.word("url")],
      ["Email", email, email && `mailto:${email}`],
    ]),
  };
}
