// What the text of `--db` names. A mistyped URL must never pass for a name, since names are printed.
import { optionName, ProverError } from "@priority-tree/rpc";

/** A password that a wrong separator has left inside another part. */
export const STRAY_PASSWORD = /(pass(word|wd)?|pwd)\s*=/i;

const LIKE_A_URL = /:\/\/|postgres(ql)?:|:(?![/\\]).*@|\b(host|dbname)\s*=/i;

export function kindOf(location: string): "postgres" | "file" | "memory" {
  if (/^postgres(ql)?:\/\//i.test(location)) return "postgres";
  if (location === "" || LIKE_A_URL.test(location) || STRAY_PASSWORD.test(location))
    throw new ProverError("The database is not valid.", {
      cure: `Give ${optionName("db")} a file, :memory: or a postgres:// URL.`,
    });
  return location === ":memory:" ? "memory" : "file";
}
