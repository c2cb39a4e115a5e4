/** Makes text literal in a line of Markdown or MDX. An underscore inside a word means nothing, so it stays. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<>{}|~]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&");
}

/** An address as it can stand between the parentheses of a Markdown link, in a table too. */
export function markdownUrl(url: string): string {
  const encode = (character: string) => ({ "(": "%28", ")": "%29" })[character] ?? encodeURIComponent(character);
  return url.replace(/[\s()<>\\|`"\p{Cc}]/gu, encode).replace(/&(?=#?\w+;)/g, "&amp;");
}

export function markdownLink(title: string, url: string): string {
  return `[${escapeMarkdown(title.replace(/\s+/g, " "))}](${markdownUrl(url)})`;
}
