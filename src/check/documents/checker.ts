import { findDeprecatedKeys } from "../../kubernetes/deprecations.ts";
import { kubernetesRelease } from "../../kubernetes/release.ts";
import { typesByName } from "../../model/catalog.ts";
import type { Loader } from "../../model/loader.ts";
import { obtain } from "../../model/memo.ts";
import type { Fact } from "../../model/types.ts";
import { fault, type Keys } from "../finding.ts";
import { findKind, isKnownKind, judgeKindless } from "../kubernetes/kinds.ts";
import type { Scalars } from "../read/documents.ts";
import type { Direction } from "../schema/export.ts";
import { checkValue, GIVEN_UP } from "../value.ts";
import { linked } from "./fields.ts";
import { findTarget, type Unnamed } from "./named.ts";
import { type Part, splitList, unwrapFragment } from "./parts.ts";
import { type Chosen, chooseReleases } from "./releases.ts";
import { ADDED, type LinkedFault, type Target } from "./target.ts";

export interface CheckOptions {
  /** `1.32` or `kubernetes/1.32`, once for each API. An API that is not named is checked in its newest release. */
  release?: string | string[];
  /** For documents that have no kind: a type, a path in one, or an operation's body such as `createOrder:request`. */
  type?: string;
  /** Which way a document of a type travels. An operation's body has its own. */
  direction?: Direction;
  /** The documents are excerpts, such as Kustomize patches: nothing is missing from them. */
  partial?: boolean;
  /** The time that one document may take. */
  milliseconds?: number;
}

/** What was found of one manifest or payload, which stands at `at` in its document. */
export interface Judged {
  at: Keys;
  value: unknown;
  /** The API that knows its type, in this release or another. */
  api?: string;
  target?: Target;
  isChecked: boolean;
  faults: LinkedFault[];
}

const RULES: Partial<Record<Fact, string>> = { enum: "enums", limits: "limits", required: "required fields" };

/** What was not checked in time must not pass. */
const TOO_COSTLY = fault([], "bad-value", "would take too long or too much memory to be checked in full. Split it.");

/** Checks documents against chosen releases. It remembers the kinds that it has met, so make one for each run. */
export class Checker {
  readonly #kinds = new Map<string, ReturnType<typeof findKind>>();
  /** What holds of the whole run: the rules that the releases in use leave out, and whose type is used. */
  readonly notes = new Set<string>();
  /** Whether a release in use leaves out rules. */
  isLacking = false;

  private constructor(
    readonly loader: Loader,
    readonly chosen: Chosen[],
    readonly options: CheckOptions,
    /** What `type` means. */
    readonly named: Target | undefined,
  ) {}

  static async open(loader: Loader, options: CheckOptions): Promise<Checker | Unnamed> {
    const chosen = await chooseReleases(loader, options.release);
    const named = options.type === undefined ? undefined : await findTarget(loader, options.type.trim(), chosen);
    if (named && "cause" in named) return named;
    const checker = new Checker(loader, chosen, options, named);
    const name = named?.start?.type.name;
    const holders = name === undefined ? [] : chosen.filter(({ release }) => typesByName(release).has(name));
    if (named && holders.length > 1)
      checker.notes.add(`Several APIs have ${name}. That of ${named.chosen.api} is used.`);
    return checker;
  }

  /** Manifests are read as kubectl reads them. Beside a type that is not Kubernetes', each document tells for itself. */
  get scalars(): Scalars | undefined {
    return this.named && !this.named.server ? undefined : "kubectl";
  }

  async #judge(at: Keys, value: unknown, target: Target, said: LinkedFault[] = []): Promise<Judged> {
    const { shape, catalog, server, chosen } = target;
    const { direction = target.direction, partial, milliseconds } = this.options;
    const found = checkValue(value, shape, catalog, { direction, partial, server, milliseconds });
    const release = await this.loader.release(chosen.api, chosen.release.name);
    const deprecations = server === "built-in" ? findDeprecatedKeys(value, kubernetesRelease(release)) : [];
    const all = [
      ...found.map((one) => (one === GIVEN_UP ? TOO_COSTLY : one)),
      ...deprecations.map((one) => fault(one.at, "deprecated", one.predicate, "warning")),
    ];
    const renames = all.length ? await this.loader.renames(chosen.api) : undefined;
    for (const rules of release.lacks?.flatMap((fact) => RULES[fact] ?? []) ?? []) {
      this.isLacking = true;
      this.notes.add(
        `The sources of ${chosen.api.replace(ADDED, "")} ${release.name} leave out ${rules}, so only those that a rule gives are checked.`,
      );
    }
    const faults = [...said, ...linked(all, value, target, renames)];
    return { at, value, api: chosen.api, target, isChecked: !found.includes(GIVEN_UP), faults };
  }

  async #judgePart(part: Part): Promise<Judged> {
    const { at, value, kind } = part;
    if (part.faults) return { at, value, isChecked: true, faults: part.faults.map((one) => ({ ...one, link: null })) };
    if (!kind) return { at, value, isChecked: false, faults: [{ ...judgeKindless(value), link: null }] };
    const { api, target, faults } = await obtain(this.#kinds, `${kind.apiVersion} ${kind.kind}`, () =>
      findKind(this.loader, kind, this.chosen),
    );
    if (target) return this.#judge(at, value, target, faults);
    return { at, value, api, isChecked: api !== undefined, faults };
  }

  #isManifest(parts: Part[]): boolean {
    return parts.some(({ kind }) => kind && isKnownKind(kind, this.chosen));
  }

  hasType(document: unknown): boolean {
    return this.named !== undefined || this.#isManifest(splitList(document));
  }

  /** A manifest of a kind that the site knows is checked as that kind, whatever type is named for the others. */
  async judge(document: unknown): Promise<Judged[]> {
    const parts = splitList(document);
    const { named } = this;
    if (named && (!this.#isManifest(parts) || named.direction || named.start?.field)) {
      const { at, value, target } = unwrapFragment(document, named);
      return [await this.#judge(at, value, target)];
    }
    const judged: Judged[] = [];
    for (const part of parts) judged.push(await this.#judgePart(part));
    return judged;
  }
}
