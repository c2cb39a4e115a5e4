import { describeOperation } from "../../describe/facts.ts";
import { timeline } from "../../history/timeline.ts";
import { checkAddress, operationPath } from "../../model/addresses.ts";
import { memoize } from "../../model/memo.ts";
import type { Operation } from "../../model/types.ts";
import { firstSentence } from "../../text/plain.ts";
import { badges } from "../badges.ts";
import type { Highlight } from "../content.ts";
import { attribute, type Markup, markup } from "../markup.ts";
import { reused, reusedRows } from "../reuse.ts";
import type { Scope } from "../scope.ts";
import { factsMarkup } from "../tree/facts.ts";
import { COPY_BUTTONS } from "../tree/pieces.ts";
import { operationFields } from "./fields.ts";
import { operationSamples } from "./samples.ts";

const about = reusedRows((operation: Operation, scope) => factsMarkup(describeOperation(operation), scope));
const fields = reusedRows(operationFields);
const samples = memoize((highlight: Highlight) =>
  reused((operation: Operation, scope) => operationSamples(operation, scope, highlight)),
);

/** All of an operation's section that stands before its content. */
function sectionStart(operation: Operation, scope: Scope, isOpen: boolean): Markup {
  const { id, method, path, summary, text } = operation;
  const past = timeline({ operation: id }, scope.release.name, scope.api.releases);
  const { summary: title, badges: all } = describeOperation(operation, past);
  // The description begins with these words, so they give way to it.
  const preview = !title && !isOpen && (summary ?? (text && firstSentence(text)));
  return markup`
    <section class="operation" data-operation="${method} ${path}" id="${operationPath(operation)}"${attribute("data-since", past.since)}>
      ${COPY_BUTTONS}
      <details class="fold under"${attribute("open", isOpen)}>
        <summary>
          <h2>
            ${title && markup`<b>${title}</b> `}${preview && markup`<small>${preview}</small> `}
            <code><span class="method" data-method="${method}">${method}</span> ${path}</code>${badges(all)}
          </h2>
        </summary>`;
}

const openStart = reusedRows((operation: Operation, scope) => sectionStart(operation, scope, true));
const closedStart = reusedRows((operation: Operation, scope) => sectionStart(operation, scope, false));

const section = (operation: Operation, scope: Scope, content: Markup, isOpen: boolean) =>
  markup`${(isOpen ? openStart : closedStart)(operation, scope)}${content}</details></section>`;

function checkLink({ id, request }: Operation, { site, api, root }: Scope): Markup | undefined {
  const isData = request?.contents.some(({ shape, mediaTypes }) => shape && /json|yaml/.test(mediaTypes.join()));
  if (!isData) return undefined;
  const href = checkAddress(site, { release: `${api.id}/${root.release}`, type: `${id}:request` });
  return markup`<p class="scripted"><a href="${href}">Check a request body</a></p>`;
}

/** An operation in full. */
export function wholeOperation(operation: Operation, scope: Scope, highlight: Highlight): Markup {
  const content = markup`
    <div>
      <div>${about(operation, scope)}</div>
      <div class="samples">${samples(highlight)(operation, scope)}</div>
      <div>${fields(operation, scope)}${checkLink(operation, scope)}</div>
    </div>`;
  return section(operation, scope, content, true);
}

/** An operation's heading, over a link to its subpage. The browser replaces the link with what the subpage has. */
export function listedOperation(operation: Operation, scope: Scope, tagSlug: string, subpage: number): Markup {
  const href = scope.href({ tagSlug, subpage, path: operationPath(operation) });
  return section(operation, scope, markup`<p data-subpage><a href="${href}">Read this operation</a></p>`, false);
}
