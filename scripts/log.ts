import { stripVTControlCharacters } from "node:util";

export interface Log {
  /** Progress: the stage that now begins. */
  stage(message: string): void;
  /** Worth knowing, but nothing to mend. */
  notice(message: string): void;
  /** Something to mend. `--strict` fails on it. */
  warn(message: string): void;
  readonly warnings: readonly string[];
}

/** Keeps text from a source from moving the cursor or retitling the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

/** A log on standard error. A quiet one prints warnings only. */
export function createLog({ quiet = false, write = (line: string) => console.error(line) } = {}): Log {
  const warnings: string[] = [];
  const inform = (message: string) => quiet || write(printable(message));
  return {
    warnings,
    stage: inform,
    notice: (message) => inform(`  ${message}`),
    warn(message) {
      warnings.push(message);
      write(printable(`warning: ${message}`));
    },
  };
}
