import { goneTypes } from "../../history/gone-types.ts";
import { findCounterparts } from "../../history/successors.ts";
import { address, LATEST, type Target, typeSegment } from "../../model/addresses.ts";
import { newestRelease, releasesWithPages, typesByName } from "../../model/catalog.ts";
import { versionLabel } from "../../model/type-names.ts";
import type { Release } from "../../model/types.ts";
import { familyKey } from "../../model/versions.ts";
import { attribute, type Markup, markup } from "../markup.ts";
import type { Scope } from "../scope.ts";

/** A page, and whether another release has it too. */
export interface Placed {
  target?: Target;
  existsIn(release: Release): boolean;
}

/** Where a page's link to a release leads, and why if that is not the same page. With no target, it is the index. */
function wayTo(release: Release, name: string, scope: Scope, placed: Placed): { target?: Target; why?: string } {
  const { target } = placed;
  if (placed.existsIn(release)) return { target };
  const own = target && "type" in target ? target.type : undefined;
  const type =
    own && (typesByName(scope.release).get(own.name) ?? goneTypes(scope.api, scope.root.release).get(typeSegment(own)));
  const [other] = type ? findCounterparts(type, release, scope.api.renames) : [];
  if (type && other) {
    const version = familyKey(other) === familyKey(type) ? other.version : versionLabel(other);
    return {
      target: { type: other },
      why: other.title === type.title && version ? `only as ${version}` : `as ${other.title}`,
    };
  }
  // Under `latest`, a type that is gone still has a page that says so.
  return {
    target: own && name === LATEST && goneTypes(scope.api).has(typeSegment(own)) ? target : undefined,
    why: "not in this release",
  };
}

function linkTo(name: string, scope: Scope, target: Target | undefined, text: Markup): Markup {
  const href = address({ base: scope.root.base, api: scope.root.api, release: name }, target);
  const current = attribute("aria-current", name === scope.root.release && "page");
  return markup`<a href="${href}"${attribute("data-keep-field", Boolean(target))}${current}>${text}</a>`;
}

/** The items of the release picker. */
export function releaseItems(scope: Scope, placed: Placed): string {
  const item = (release: Release, name = release.name) => {
    const { target, why } = wayTo(release, name, scope, placed);
    return markup`<li>${linkTo(name, scope, target, markup`${name}${why && markup`<small> ${why}</small>`}`)}</li>`;
  };
  return markup`${item(newestRelease(scope.api), LATEST)}${releasesWithPages(scope.api)
    .map((one) => item(one))
    .reverse()}`.html;
}

export function newestLink(scope: Scope, placed: Placed): string {
  const newest = newestRelease(scope.api);
  return linkTo(LATEST, scope, wayTo(newest, LATEST, scope, placed).target, markup`${newest.name}`).html;
}
