import { exportSnapshot } from "../../packages/prover/src/snapshot/export.ts";
import { importSnapshot } from "../../packages/prover/src/snapshot/import.ts";

export interface Step {
  kind: "export" | "import";
  db: string;
  file: string;
}

export default async function measure({ kind, db, file }: Step): Promise<{ cpuSeconds: number; root?: string }> {
  const chains = kind === "export" ? (await exportSnapshot({ db, file })).chains : await importSnapshot({ db, file });
  const { user, system } = process.cpuUsage();
  return { cpuSeconds: (user + system) / 1e6, root: chains[0]?.root };
}
