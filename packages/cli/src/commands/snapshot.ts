import type { ChainSummary } from "@priority-tree/prover";
import { defaults, exportSnapshot, importForInbox, importSnapshot } from "@priority-tree/prover";
import type { Command } from "commander";
import { grouped, table } from "../output.ts";
import { loadAdapter } from "../service/adapter.ts";
import { withConfig } from "../service/options.ts";
import { adapterSettings, config, proverSettings } from "../service/settings.ts";
import { defineCommand } from "../settings/define.ts";
import { always, resolveValues, type Setting } from "../settings/setting.ts";
import { anyCase, required, rpcUrl } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const file = (about: string): Setting<string> & { required: true } =>
  required({ about, value: "file", parse: parse.text, isPath: always });

const database = { db: { ...proverSettings.db, about: "a SQLite file or a postgres:// URL" } };
const prune = { ...proverSettings.prune, about: "leave out finalized history" };
const chain = { about: "only the chain with this L2 chain id", value: "id", parse: parse.integer() } as const;

function overview(chains: ChainSummary[]): string {
  return table([
    ["L2 chain", "Inbox", "Block", "Operations", "Pending", "Waiting batches"],
    ...chains.map((it) => [
      it.l2ChainId,
      it.address,
      it.blockNumber,
      `[${it.firstStoredOperation}, ${it.totalOperations})`,
      Math.max(0, it.totalOperations - it.firstUnexecuted),
      it.waitingBatches,
    ]),
  ]);
}

export function define(command: Command): void {
  command.description("Moves a prover's state between databases, SQLite or PostgreSQL, in one checked file.");

  defineCommand(command.command("export").summary("write a database's state to a file"), {
    description:
      "Writes the tree, operations, batches, payloads, events and signed transactions as of one moment. The prover may " +
      "be running. The file appears only once it is whole; if the export is killed, delete the .partial file.",
    argument: "file",
    settings: {
      file: file("where to write it; an older snapshot there is replaced"),
      config,
      ...database,
      chain,
      prune,
    },
    examples: ["snapshot export prover.snapshot --db prover.db", "snapshot export 270.snapshot --chain 270 --prune"],
    async action({ file, chain }, { output, tiers }) {
      const { db = defaults.db, ...more } = resolveValues({ ...database, prune }, withConfig(tiers).tiers);
      const { bytes, chains } = await exportSnapshot({ db, file, chain, ...more });
      output.result({ file, bytes, chains }, `${overview(chains)}\nWrote ${grouped(bytes)} bytes to ${file}.`);
    },
  });

  defineCommand(command.command("import").summary("put a file's state into a database"), {
    description:
      "Imports all of a snapshot or nothing. It replaces a chain only if that has no batches or signed transactions, " +
      "and the snapshot has all its operations and more; otherwise use a new database, which has a new storeId and " +
      "new event ids. On SQLite, stop the prover first. Only --address needs a node.",
    argument: "file",
    settings: {
      file: file("written by snapshot export"),
      config,
      ...database,
      chain,
      address: anyCase("an inbox started from the old one's commitment: import the operations that it took over"),
      rpcUrl,
      ...adapterSettings,
    },
    examples: [
      "snapshot import prover.snapshot --db postgres://prover@db/prover",
      "snapshot import old.snapshot --address 0xe7f1…0512 --rpc-url http://127.0.0.1:8545",
    ],
    async action({ file, chain, address }, { output, tiers }) {
      const sources = withConfig(tiers);
      const { db = defaults.db } = resolveValues(database, sources.tiers);
      let chains: ChainSummary[];
      if (address) {
        const own = [sources.chains.find((table) => table.address === address) ?? {}, ...sources.tiers];
        const given = resolveValues({ rpcUrl: required(rpcUrl), ...adapterSettings }, own);
        const inbox = { address, adapter: await loadAdapter(given.adapter), fromBlock: given.fromBlock };
        chains = await importForInbox({ db, file, chain, rpcUrls: given.rpcUrl, inbox });
      } else {
        chains = await importSnapshot({ db, file, chain });
      }
      output.result({ chains }, `${overview(chains)}\nImported. The prover will fetch only what came later.`);
    },
  });
}
