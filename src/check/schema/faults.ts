import type { OutputUnit } from "@cfworker/json-schema";
import type { Shape } from "../../model/types.ts";
import { matches } from "../../text/patterns.ts";
import { type Fault, fault, quotePath, shortened } from "../finding.ts";
import { hasFormat } from "../formats.ts";
import { MOST_FAULTS } from "../limits.ts";
import type { Checking, Position } from "../positions.ts";
import { nestBreaches } from "./breaches.ts";
import { toComplaints } from "./nearest-variant.ts";
import { type Questions, validated } from "./validator.ts";
import { detailComplaint, isRounded, wordComplaint } from "./wording.ts";

function keysIn(value: unknown, keys = new Set<string>()): Set<string> {
  if (typeof value !== "object" || value === null) return keys;
  for (const [key, inner] of Object.entries(value)) keysIn(inner, Array.isArray(value) ? keys : keys.add(key));
  return keys;
}

const identify = (error: OutputUnit) => `${error.instanceLocation} ${error.keywordLocation} ${error.error}`;

/**
 * What the validator refuses. A pattern that cannot be run is a doubt, and so is a wrong `format` outside Kubernetes.
 * Under `not` or `oneOf`, taking a doubt as met can refuse a value too, so only what fails both ways is a fault.
 * `earlier` has the doubts that stand at a field. Any other, as under `not` or `if`, is told of the whole value.
 */
export function schemaFaults(
  { value, server }: Position,
  shape: Shape,
  earlier: Fault[],
  { catalog, direction, partial, tick }: Checking,
): Fault[] {
  const unjudged = new Set<string>();
  let isInDoubt = false;
  let keys: Set<string> | undefined;
  function questions(assumed: boolean): Questions {
    const settled = (answer: boolean | undefined) => {
      tick();
      isInDoubt ||= answer === undefined;
      return answer ?? assumed;
    };
    return {
      matches(pattern, text) {
        const answer = matches(pattern, text, server ? "go" : "javascript");
        if (answer === undefined) unjudged.add(`the pattern \`${shortened(pattern)}\``);
        return settled(answer);
      },
      hasFormat(format, text) {
        const answer = hasFormat(format, text, server);
        if (answer === undefined) unjudged.add(`the format \`${format}\``);
        return settled(server ? answer : answer || undefined);
      },
      keys: () => (keys ??= keysIn(value)),
      tick,
    };
  }
  const against = { shape, catalog, direction, partial };
  const complaints = validated(value, against, questions(true), (validation) => {
    let { errors } = validation;
    if (errors.length && isInDoubt) {
      const otherwise = new Set(validated(value, against, questions(false), (one) => one.errors.map(identify)));
      errors = errors.filter((error) => otherwise.has(identify(error)));
    }
    const breaches = nestBreaches(value, { ...validation, errors });
    const sure = breaches.filter((one) => !(isRounded(one.value) && one.schema[one.keyword] === one.value));
    return toComplaints(sure, validation.resolve);
  });
  const faults = complaints.slice(0, MOST_FAULTS + 1).map((complaint): Fault => {
    const { at, cause, isKey, missing } = complaint;
    // The Swagger of built-in kinds requires fields that the server defaults or does without.
    const severity = server === "built-in" && cause === "missing-field" ? "warning" : "error";
    const message = `${isKey ? "The key " : ""}${quotePath(at)} ${wordComplaint(complaint)}`;
    const detail = detailComplaint(complaint);
    return { at, severity, cause, message, detail, ...(missing?.length === 1 && { missing: missing[0] }) };
  });
  const untold = [...unjudged].filter((name) => !earlier.some(({ message }) => message.includes(name)));
  return [...faults, ...untold.map((name) => fault([], "not-checked", `is not checked against ${name}.`, "warning"))];
}
