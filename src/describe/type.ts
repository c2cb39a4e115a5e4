import { timeline } from "../history/timeline.ts";
import { findArticles } from "../model/articles.ts";
import { typesByName } from "../model/catalog.ts";
import type { Loader } from "../model/loader.ts";
import { listMembers, refTo } from "../model/members.ts";
import { resolvePath } from "../model/paths.ts";
import { joinPath } from "../model/segments.ts";
import { versionLabel } from "../model/type-names.ts";
import type { Release, Type } from "../model/types.ts";
import { listChildren } from "./children.ts";
import type { Description, Detail } from "./explanation.ts";
import { describeField, describeType } from "./facts.ts";
import { linesImposedOn, listImposedAlong } from "./note-rules.ts";

async function findExample(type: Type, path: string, release: Release) {
  // A generated example is validated, and most answers can do without the libraries for that.
  const { writeExamples, chooseNotation } = await import("../example/example.ts");
  const [first] = writeExamples(type, typesByName(release), path);
  return first && { example: first[chooseNotation(release)], exampleOrigin: first.origin };
}

export async function describeInType(
  loader: Loader,
  api: string,
  release: Release,
  { type, path }: { type: Type; path: string },
  { recursive, example, brief }: Detail,
): Promise<Description> {
  const catalog = typesByName(release);
  const [outlines, changelog] = await Promise.all([loader.outlines(api), brief ? undefined : loader.changelog(api)]);
  const { steps } = resolvePath(type, path, catalog);
  const field = steps.at(-1)?.field;
  const inherited = linesImposedOn(path, listImposedAlong(steps, catalog));
  const past = timeline({ type: type.name, path }, release.name, outlines, changelog);
  const shape = field?.shape ?? refTo(type);
  const since = (below: string) =>
    timeline({ type: type.name, path: joinPath(path, below) }, release.name, outlines).since;
  const cited = field && !brief ? await loader.articles(api) : [];
  const hasExample = example && (!field || listMembers(shape, catalog).length > 0);
  return {
    subject: field ?? type,
    facts: field ? describeField(field, catalog, { timeline: past, inherited }) : describeType(type, catalog, past),
    since: past.since,
    apiVersion: versionLabel(type),
    ...(hasExample && (await findExample(type, path, release))),
    articles: cited[findArticles(cited, { type: type.name, path }, catalog) ?? -1]?.articles,
    fields: brief && field ? [] : listChildren(shape, { catalog, recursive, since }),
  };
}
