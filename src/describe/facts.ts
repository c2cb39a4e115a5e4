/**
 * What is true of a field, a type or an operation. Rows, cards, the terminal, MCP, Markdown and blocks only print this,
 * in this order. To add a fact, add a badge or a rule line here.
 */
import { timelineBadges } from "../history/badges.ts";
import type { Timeline } from "../history/timeline.ts";
import { aliasChain, type Catalog, targetShape } from "../model/catalog.ts";
import type { HistoryEvent } from "../model/changelog.ts";
import { memoize } from "../model/memo.ts";
import { rulesShownAt } from "../model/note-rules.ts";
import type {
  Example,
  Field,
  Marks,
  Note,
  Operation,
  Resource,
  ResponseLink,
  SecurityRequirement,
  Server,
  Shape,
  Text,
  Type,
} from "../model/types.ts";
import { type Badge, markBadges } from "../text/badges.ts";
import { findDescribedScalar, type InnerText, innerTexts, shownText } from "../text/descriptions.ts";
import { showLiteral } from "../text/literal.ts";
import { escapeMarkdown } from "../text/markdown-link.ts";
import { plainText } from "../text/plain.ts";
import { codes, line, type RuleLine, type RulePiece } from "../text/rule-lines.ts";
import { describeRules, ruleBadges } from "../text/rules.ts";
import { jsonType, type Label, typeLabel } from "./label.ts";
import { noteRuleLines } from "./note-rules.ts";
import { operationWords } from "./operation-parts.ts";

export interface Facts {
  /** Its type in a few words. An operation has none. */
  label: Label;
  /** Facts of a word or three, which stand beside its name. */
  badges: Badge[];
  /** An operation's summary, unless its description begins with that. */
  summary?: string;
  /** Its own description, else that of the type that it holds. */
  text?: Text;
  /** What its items and values say of themselves. */
  more: InnerText[];
  /** Facts that are read as `label: words`. */
  rules: RuleLine[];
  notes: Note[];
  /** Newest first. */
  history: HistoryEvent[];
  /** The type that it holds, if that has a description of its own but no fields, as Quantity has. */
  about?: Type;
}

type Value = Omit<Field, "name">;

const toPlainBadges = (labels: (string | false | undefined)[]): Badge[] =>
  labels.filter((label): label is string => Boolean(label)).map((label) => ({ label }));

/** Its other spelling, why it is deprecated, unless its description says that, and the vendor extensions that the config lists. */
function markLines(
  { deprecationMessage: message, extensions = {}, protobufName }: Marks = {},
  text?: Text,
): RuleLine[] {
  return [
    ...(protobufName?.includes("_") ? line("Also spelt", { code: protobufName }) : []),
    ...(message && !text?.source.includes(message) ? line("Deprecated", message) : []),
    ...Object.entries(extensions).flatMap(([label, code]) => line(label, { code })),
  ];
}

/** A required field that only one side sends is required of that side alone. */
function requiredBadge(shape: Shape, catalog: Catalog): Badge {
  const { readOnly, writeOnly } = { ...targetShape(shape, catalog).rules, ...shape.rules };
  if (readOnly) return { label: "always in responses" };
  return { label: writeOnly ? "required in requests" : "required", tone: "warn" };
}

/** A parameter's examples with their words, in place of the line that has only their values. */
function withExamples(lines: RuleLine[], examples: Example[] | undefined): RuleLine[] {
  if (!examples) return lines;
  const values = examples.map(({ title, text, value }) => {
    const source = [title && escapeMarkdown(title), text?.source].filter(Boolean).join("\n\n");
    return { code: showLiteral(value), text: source ? { dialect: "markdown" as const, ...text, source } : undefined };
  });
  return [...lines.filter(({ label }) => !/^Examples?$/.test(label)), { label: "Examples", pieces: [], values }];
}

function valueBadges({ shape, marks, required }: Value, catalog: Catalog): Badge[] {
  const badges: Badge[] = [];
  const json = jsonType(shape, catalog);
  if (json) badges.push({ label: json, tone: "json" });
  if (required) badges.push(requiredBadge(shape, catalog));
  if (!marks?.deprecated && aliasChain(shape, catalog).some((type) => type.marks?.deprecated))
    badges.push({ label: "deprecated type", tone: "bad" });
  const stated = shape.rules?.default === undefined && marks?.statedDefault;
  return [
    ...badges,
    ...markBadges(marks),
    ...toPlainBadges([...ruleBadges(shape, catalog), stated && `default: ${stated}`]),
  ];
}

/** What a field, a parameter, a body and a type have alike, wherever they stand. */
function describeValue(value: Value, catalog: Catalog): Facts {
  const { shape, marks, notes = [] } = value;
  const text = shownText(value, catalog);
  return {
    label: typeLabel(shape, catalog),
    badges: valueBadges(value, catalog),
    text,
    more: innerTexts(shape).filter((inner) => inner.text.source !== text?.source),
    rules: [...markLines(marks, text), ...describeRules(shape, catalog)],
    notes: notes.filter(({ text, example, links }) => text ?? example ?? links),
    history: [],
    about: findDescribedScalar(value, catalog),
  };
}

/** These owe nothing to the release, and one parameter may stand in thousands of operations. */
const describeScalar = memoize((value: Value) => describeValue(value, new Map()));

function addHistory(facts: Facts, badges: Badge[], timeline?: Timeline, ownOnly = false): Facts {
  const all = [...facts.badges, ...badges, ...(timeline ? timelineBadges(timeline, { ownOnly }) : [])];
  return { ...facts, badges: all, history: timeline?.events ?? [] };
}

/** Where a field stands. */
export interface Position {
  /** That of its whole path. */
  timeline?: Timeline;
  /** It stands under the heading of its type or operation, which tells when that was removed. */
  isOnPage?: boolean;
  /** Of a body. */
  mediaTypes?: string[];
  /** Of a response. */
  links?: ResponseLink[];
  /** The rules that the types above it have for it, as a Job has for its pods' `restartPolicy`. */
  inherited?: RuleLine[];
}

/** Any page's script finds an operation by this fragment. */
const operationLink = (id: string): RulePiece => ({
  title: id,
  url: `#operation/${encodeURIComponent(id.toWellFormed())}`,
});

function linkLines({ name, operation, text, parameters = [], body }: ResponseLink): RuleLine[] {
  const values = [...parameters.map((one) => `${one.name} = ${one.value}`), ...(body ? [`body = ${body}`] : [])];
  const target = operation.includes("#") ? { code: operation } : operationLink(operation);
  const words = text ? [`. ${plainText(text)}`] : [];
  return line(`Link ${name}`, target, ...(values.length ? [" with ", ...codes(values)] : []), ...words);
}

const serverLines = (servers: Server[] | undefined): RuleLine[] =>
  servers ? [{ label: "Served at", pieces: [], values: servers.map(({ url, text }) => ({ code: url, text })) }] : [];

/** Of a field, and also of a parameter, a header or a body. */
export function describeField(field: Value & { in?: string }, catalog: Catalog, position: Position = {}): Facts {
  const { timeline, isOnPage, mediaTypes = [], links = [], inherited = [] } = position;
  const facts = field.shape.kind === "scalar" ? describeScalar(field) : describeValue(field, catalog);
  const noted = noteRuleLines(rulesShownAt(field, catalog), field.required);
  const rules = [...withExamples(facts.rules, field.examples), ...noted, ...inherited, ...links.flatMap(linkLines)];
  return addHistory(
    { ...facts, rules },
    toPlainBadges([field.in && `in ${field.in}`, ...mediaTypes]),
    timeline,
    isOnPage,
  );
}

function resourceBadges({ scope, served, storage, shortNames = [] }: Resource): Badge[] {
  return [
    ...toPlainBadges([scope === "Cluster" ? "Cluster-wide" : scope, served && "served"]),
    ...(served === false ? [{ label: "not served", tone: "bad" as const }] : []),
    ...toPlainBadges([storage && "storage version", ...shortNames.map((name) => `short name ${name}`)]),
  ];
}

export function describeType(type: Type, catalog: Catalog, timeline?: Timeline): Facts {
  const facts = describeValue(type, catalog);
  const warning = type.resource?.deprecationWarning;
  const rules = warning && warning !== type.marks?.deprecationMessage ? line("Warning", warning) : [];
  return addHistory(
    { ...facts, rules: [...rules, ...facts.rules, ...noteRuleLines(rulesShownAt(type, catalog))] },
    type.resource ? resourceBadges(type.resource) : [],
    timeline,
  );
}

function securityLines(requirements: SecurityRequirement[] = []): RuleLine[] {
  const schemes = (requirement: SecurityRequirement) =>
    requirement.flatMap(({ scheme, scopes }, at): RulePiece[] => [
      ...(at ? [" and "] : []),
      { title: scheme, url: "#~authentication" },
      ...(scopes.length ? [" (", ...codes(scopes), ")"] : []),
    ]);
  const pieces = requirements.flatMap((one, at) => [
    ...(at ? [" or "] : []),
    ...(one.length ? schemes(one) : ["none"]),
  ]);
  return pieces.length ? line("Security", ...pieces) : [];
}

const STREAMS = { request: "client streaming", response: "server streaming", both: "bidirectional streaming" };

function rpcLines({ rpc, otherRoutes = [] }: Operation): RuleLine[] {
  const describeBody = (body?: string): RulePiece[] =>
    !body ? [] : body === "*" ? [", with the request as its body"] : [", with ", { code: body }, " as its body"];
  return [
    ...(rpc ? line("gRPC method", { code: `/${rpc.name}` }) : []),
    ...otherRoutes.flatMap(({ method, path, body }) =>
      line("Also at", { code: `${method} ${path}` }, ...describeBody(body)),
    ),
  ];
}

export function describeOperation(operation: Operation, timeline?: Timeline): Facts {
  const { id, marks, notes = [], outgoing, callback, security, servers } = operation;
  const { title: summary, text } = operationWords(operation);
  const origin = callback
    ? line(`Callback ${callback.name}`, "the API sends this request to you after ", operationLink(callback.operation))
    : line("Webhook", "the API sends this request to you");
  const rules = [
    ...markLines(marks, text),
    ...(outgoing ? origin : []),
    ...rpcLines(operation),
    ...line("Operation ID", { code: id }),
    ...securityLines(security),
    ...serverLines(servers),
  ];
  const facts = { label: [], badges: markBadges(marks), summary, text, more: [], rules, notes, history: [] };
  return addHistory(
    facts,
    toPlainBadges([
      outgoing && (callback ? "callback" : "webhook"),
      operation.rpc?.streams && STREAMS[operation.rpc.streams],
    ]),
    timeline,
  );
}
