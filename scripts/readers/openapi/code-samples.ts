import type { CodeSample } from "../../../src/model/types.ts";
import { ifAny } from "../lists.ts";
import type { JsonNode } from "../refs/json-node.ts";
import type { References } from "../refs/references.ts";

/** Redoc's `x-codeSamples`, under either spelling, Scalar's and ReadMe's. A source may be a reference to a file of code. */
export function codeSamplesAt(operation: JsonNode, references: References): CodeSample[] | undefined {
  const written = [
    ...["x-codeSamples", "x-code-samples", "x-custom-examples"].flatMap((keyword) =>
      references.items(operation, keyword),
    ),
    ...(operation.at("x-readme")?.list("code-samples") ?? []),
  ];
  return ifAny(
    written.flatMap((sample) => {
      const source = references.code(sample, "source") ?? sample.word("code");
      const language = sample.word("lang") ?? sample.word("language") ?? "text";
      return source?.trim() ? [{ language, label: sample.word("label") ?? sample.word("name"), source }] : [];
    }),
  );
}
