import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildSync } from "esbuild";
import markdownIt from "markdown-it";
import { parseFragment } from "parse5";
import { chromium } from "playwright";
import { expect, onTestFinished, test } from "vitest";
import { siteHandler } from "../../scripts/site/serve.ts";
import { scopeIn } from "../../src/components/scope.ts";
import { typeBody } from "../../src/components/type/body.ts";
import { describePlace, toExplanation } from "../../src/describe/index.ts";
import { newestRelease, typesByName } from "../../src/model/catalog.ts";
import { pathOfType, pathsBelow } from "../../src/model/field-paths.ts";
import { ownFields } from "../../src/model/paths.ts";
import { explainedText } from "../../src/print/explanation.ts";
import { COMMONMARK, PORTABLE } from "../../src/print/markdown/dialects.ts";
import { writeMarkdown } from "../../src/print/markdown/write.ts";
import { typePage } from "../../src/print/pages/type.ts";
import { blockNodes, PART_NAMES } from "../../src/print/quote/block.ts";
import { modelLoader } from "../../src/reference/model-loader.ts";
import { EXPRESSIONS } from "../../src/text/rule-lines.ts";
import { FOR_TESTS, loopbackLaunch } from "../../tools/chromium.ts";
import { fieldbook } from "../command.ts";
import { folderOf, load } from "../load/workspace.ts";

const { FIELDBOOK_KUBERNETES_DATA: KUBERNETES, FIELDBOOK_CRDS: CRDS } = process.env;

const SOURCES = {
  Kubernetes: () => ["1.34", "1.35", "1.36"].map((name) => join(KUBERNETES, `${name}.json.gz`)),
  "Gateway API": () => ["v1.4.1", "v1.5.1", "v1.6.1"].map((name) => join(CRDS, "gateway-api", name)),
};

const hasClass = (node, name) => node.attrs?.some((one) => one.name === "class" && one.value.split(" ").includes(name));
const within = (node) => [node, ...(node.childNodes ?? []).flatMap(within)];
const textIn = (node) => node.value ?? (node.childNodes ?? []).map(textIn).join("");
const reader = Object.assign(markdownIt({ html: true }), { normalizeLinkText: (text) => text });
const rendered = (nodes, dialect) => textIn(parseFragment(reader.render(writeMarkdown(nodes, dialect))));

/** Formats differ in their spaces, their punctuation and the numbers before items. */
const letters = (text) => text.replace(/^ *\d+\. /gm, "").replace(/[^\p{L}\d]/gu, "");

const ruleWords = ({ label, text, values }) => [label, text, ...values.flatMap((one) => [one.value, one.description])];

const isInherited = ({ label }) => label.includes("(through ");

/** The first of the facts that a text lacks, or does not have in their order. */
function firstMissing(facts, text) {
  const all = letters(text);
  let at = 0;
  return facts.find((fact) => {
    const found = all.indexOf(letters(fact), at);
    at = found + letters(fact).length;
    return found < 0;
  });
}

/** Each served row's marks and words, by its path. */
function servedRows(type, scope) {
  const rows = within(parseFragment(typeBody(type, scope).html)).filter((node) => hasClass(node, "row"));
  return new Map(
    rows.map(({ attrs, childNodes: [head, body] }) => {
      const marks = head.childNodes.filter((node) => hasClass(node, "mark") && !hasClass(node, "rule"));
      const words = { badges: marks.map(textIn), text: textIn(head) + textIn(body) };
      const hasRulesFirst = head.childNodes.some((node) => hasClass(node, "rule"));
      return [attrs.find(({ name }) => name === "id").value, { ...words, hasRulesFirst }];
    }),
  );
}

/** The blocks under each heading of a Markdown page, by its `id`. */
function sections(page) {
  const starts = page.flatMap(({ tag }, at) => (/^h\d$/.test(tag) ? at : []));
  return new Map(starts.map((start, at) => [page[start].attributes.id, page.slice(start, starts[at + 1])]));
}

const CARDS = `import { findExcerpt } from "./find.ts";
import { renderBox } from "./render.ts";
globalThis.readCard = async (href, base) => {
  const excerpt = await findExcerpt(href, base);
  const box = excerpt && renderBox(excerpt, href);
  const marks = [...(box?.querySelectorAll(":scope > .mark:not(.rule)") ?? [])].map((mark) => mark.textContent);
  return { text: box?.textContent ?? "", marks, hasRulesFirst: Boolean(box?.querySelector(":scope > .rule")) };
};`;

/** A browser at the site of the config in a folder. */
async function openSite(folder) {
  expect(fieldbook(folder, "build").status).toBe(0);
  const [server, browser] = [
    createServer(siteHandler(join(folder, "dist"), "/")),
    await chromium.launch(loopbackLaunch(FOR_TESTS)),
  ];
  onTestFinished(() => browser.close().then(() => void server.close()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

async function readOpenedRules(page, address) {
  await page.goto(new URL(`/${address}`, page.url()).href);
  const row = page.locator(`[id="${address.split("#")[1]}"][aria-current=location]`);
  await row.waitFor();
  return (await row.locator(":scope > .head > .rule, :scope > .body > .rules").allTextContents()).join("");
}

/** What a browser shows in the card of each address. */
async function readCards(page, addresses) {
  const stdin = { contents: CARDS, resolveDir: join(import.meta.dirname, "../../src/client/embed") };
  await page.addScriptTag({ content: buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text });
  return page.evaluate(async (all) => {
    const cards = [];
    for (const address of all) cards.push(await readCard(`${location.origin}/${address}`, `${location.origin}/`));
    return cards;
  }, addresses);
}

/** A card leaves out what a row folds away. */
function compareCard({ shape, badges, text, rules }, card) {
  const unfolded = rules.filter(({ label }) => label !== EXPRESSIONS);
  const toWords = (rule) => ruleWords(rule.values.length > 30 ? { ...rule, values: [] } : rule);
  if (card.marks.join() !== badges.join()) return `marks ${card.marks} for ${badges}`;
  // A row's own short rules stand before its description, and those that it inherits after.
  const [own, inherited] = [false, true].map((is) =>
    unfolded.filter((rule) => isInherited(rule) === is).flatMap(toWords),
  );
  const lacksOne = (order) => firstMissing(order, card.text);
  if (!card.hasRulesFirst) return lacksOne([shape, text, ...own, ...inherited]);
  return lacksOne([shape, ...own, text, ...inherited]) && lacksOne([shape, ...own, ...inherited, text]);
}

test.skipIf(!KUBERNETES || !CRDS).each(Object.keys(SOURCES))(
  "every field of %s has the same facts in its row, the terminal, Markdown, a block and a card",
  async (name) => {
    const releases = SOURCES[name]().map((source, at) => ({ name: `r${at}`, sources: [source] }));
    const folder = folderOf({ "fieldbook.yaml": { apis: [{ id: "a", releases }] } });
    const { site, api } = await load({ config: join(folder, "fieldbook.yaml") });
    const loader = modelLoader(site);
    // The middle release has fields that are new, and fields that will go.
    const scope = scopeIn(site, api, "r1");
    const { release, catalog } = scope;
    const faults = [];
    const seen = new Set();
    const explained = new Map();
    async function explain(type, path) {
      const place = { api: "a", release: "r1", type: type.name, path, title: path, address: "x" };
      const description = await describePlace(loader, place);
      const explanation = toExplanation(loader, place, description);
      explained.set(`a/r1/${type.name}/#${path}`, explanation);
      return { description, explanation };
    }

    for (const type of release.types.filter((one) => typesByName(newestRelease(api)).has(one.name))) {
      const rows = servedRows(type, scope);
      const markdown = sections(typePage(type, { api, release, href: () => "x" }));
      for (const { path } of ownFields(type, catalog)) {
        const { description, explanation } = await explain(type, path);
        const { shape, badges, text, history } = explanation;
        const rules = explanation.rules.flatMap(ruleWords);
        // A block sums up CEL rules, unless it is asked for them.
        const plainRules = explanation.rules.filter(({ label }) => label !== EXPRESSIONS).flatMap(ruleWords);
        const [head, words] = [[shape, ...badges], [text]];
        const past = history.map((event) => event.release);
        const facts = [...head, ...words, ...rules, ...past];
        const row = rows.get(path);
        const missing = {
          row: firstMissing(row.hasRulesFirst ? [...head, ...rules, ...words, ...past] : facts, row.text),
          "row's marks": row.badges.join() === badges.join() ? undefined : row.badges.join(),
          // MCP answers with the same text.
          terminal: firstMissing(facts, explainedText({ answers: [explanation], others: [] }, { width: 1e5 })),
          Markdown: firstMissing(facts, rendered(markdown.get(path), COMMONMARK)),
          block: firstMissing(
            [...head, ...words, ...plainRules, ...past],
            rendered(blockNodes({ ...description, explanation, catalog }, PART_NAMES), PORTABLE),
          ),
        };
        for (const [surface, fact] of Object.entries(missing))
          if (fact !== undefined) faults.push(`${type.name}#${path}, ${surface}: ${fact.slice(0, 200)}`);
        for (const kind of [...badges, ...explanation.rules.map(({ label }) => label)]) seen.add(kind);
      }
    }
    // A deep path has the marks and the rules of the whole path, in its card and in a row that is opened in place.
    const opened = [];
    for (const kind of release.types.filter(({ title }) => ["CronJob", "Job", "Pod"].includes(title)))
      for (const { fieldPath } of pathsBelow(pathOfType(kind), catalog)) {
        const { explanation } = await explain(kind, fieldPath.path);
        const address = `a/r1/${kind.name}/#${fieldPath.path}`;
        if (explanation.rules.some(isInherited)) opened.push(address);
        // The rest of a Job is much as a Pod.
        else if (kind.title !== "Pod") explained.delete(address);
      }
    expect(opened.length > 10).toBe(name === "Kubernetes");
    const page = await openSite(folder);
    const cards = await readCards(page, [...explained.keys()]);
    for (const address of opened) {
      const [{ rules }, shown] = [explained.get(address), await readOpenedRules(page, address)];
      if (letters(shown) !== letters(rules.flatMap(ruleWords).join("")))
        faults.push(`${address}, opened row: ${shown}`);
    }
    for (const [at, [address, explanation]] of [...explained].entries()) {
      const fact = compareCard(explanation, cards[at]);
      if (fact !== undefined) faults.push(`${address}, card: ${fact.slice(0, 200)}`);
    }
    expect(faults.slice(0, 10)).toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(["required", "since r1", "Values", "List type"]));
  },
);
