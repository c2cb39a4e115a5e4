import { type ParseArgsConfig, parseArgs } from "node:util";
import { UsageError } from "../errors.ts";

/** What each file in this folder exports. */
export interface Command {
  /** The text of `--help`. */
  usage: string;
  /** Resolves to the exit status. */
  run(args: string[]): Promise<number>;
}

export function parseFlags<const Options extends ParseArgsConfig["options"]>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
