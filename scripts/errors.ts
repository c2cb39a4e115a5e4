/** A fault in what the user gave us. It is printed without a stack trace, and the command exits 1. */
export class InputError extends Error {}

/** A fault in how the command was called. The command exits 2. */
export class UsageError extends Error {}
