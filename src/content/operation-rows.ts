import { operationPath, parameterPaths } from "../model/addresses.ts";
import { encodeSegment } from "../model/segments.ts";
import type { Content, Field, Operation } from "../model/types.ts";

export interface OperationRow {
  path: string;
  field: Field;
  extras: string[];
  untyped?: boolean;
  headers?: OperationRow[];
}

/** A row for each shape that a body can have. Its path has a `~`, with which no parameter's can begin. */
function bodyRows(path: string, body: Omit<Field, "shape">, contents: Content[]): OperationRow[] {
  const forms: Content[] = contents.length ? contents : [{ mediaTypes: [] }];
  return forms.map(({ mediaTypes, shape }, at) => ({
    path: at ? `${path}~${at + 1}` : path,
    field: { ...body, text: at ? undefined : body.text, shape: shape ?? { kind: "any" } },
    extras: mediaTypes,
    untyped: !shape,
  }));
}

/** An operation's parameters, request body and responses, as rows under headings. */
export function rowsOfOperation(operation: Operation): { heading: string; rows: OperationRow[] }[] {
  const id = operationPath(operation);
  const paths = parameterPaths(operation);
  const parameters = operation.parameters.map((field, at) => ({
    path: paths[at] ?? id,
    field,
    extras: [`in ${field.in}`],
  }));
  const { request } = operation;
  const body =
    request &&
    bodyRows(`${id}.~request`, { name: "body", required: request.required, text: request.text }, request.contents);
  const responses = operation.responses.flatMap(({ status, text, contents, headers = [] }) => {
    const path = `${id}.~${encodeSegment(status)}`;
    const headerRows = headers.map((field) => ({
      path: `${path}.~header~${encodeSegment(field.name)}`,
      field,
      extras: ["header"],
    }));
    return bodyRows(path, { name: status, text }, contents).map((row, at) =>
      at ? row : { ...row, headers: headerRows },
    );
  });
  return [
    { heading: "Parameters", rows: parameters },
    { heading: "Request body", rows: body ?? [] },
    { heading: "Responses", rows: responses },
  ].filter(({ rows }) => rows.length);
}
