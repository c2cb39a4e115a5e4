import { isSafeNumber, LosslessNumber } from "lossless-json";

/** A JSON number. It stays as written if a double would drop digits from it, even the zero of version 1.10. */
export function numberOf(written: string): number | LosslessNumber {
  return isSafeNumber(written) && !/\.\d*0$/.test(written) ? Number(written) : new LosslessNumber(written);
}
