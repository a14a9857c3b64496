// Keeps a database with the deployment that it was made for.

import { optionName, ProverError } from "@priority-tree/rpc";
import type { ChainRecord } from "../decisions/records.ts";
import { addChain, readAllRecords, readChain } from "../store/chain-record.ts";
import type { Store } from "../store/store.ts";
import type { Identified } from "./identify.ts";

/** Adds the chains that the store lacks, unless it is another deployment's. */
export function registerChains(store: Store, chains: Map<number, Identified>): Promise<void> {
  return store.write(async (db) => {
    const stored = await readAllRecords(db);
    const foreign = (id: number, { l1 }: ChainRecord): ProverError =>
      new ProverError(
        `The database ${store.label} belongs to another deployment: L2 chain ${id}, with the inbox ${l1.address} on chain ${l1.chainId}. Use that one, or give ${optionName("db")} a new database.`,
      );
    for (const { record } of chains.values()) demandSameChainId(stored, record);
    const [first] = stored;
    // Provers on one PostgreSQL may serve different chains; a file that knows none of ours was named by mistake.
    if (first && !store.shared && ![...chains.keys()].some((id) => stored.has(id))) throw foreign(...first);

    for (const [id, { record }] of chains) {
      const scope = { db, chain: id };
      if (!stored.has(id)) await addChain(scope, record);
      // A prover that started at the same moment may have added it first.
      const known = stored.get(id) ?? (await readChain(scope)).record;
      if (!isSameDeployment(known, record)) throw foreign(id, known);
      if (known.adapter !== record.adapter) {
        throw new ProverError(
          `The database ${store.label} holds chain ${id} as read by the adapter "${known.adapter}". Use that one, or give ${optionName("db")} a new database.`,
        );
      }
    }
  });
}

/** An upgrade can change the id by which the store knows an inbox. */
export function demandSameChainId(stored: Map<number, ChainRecord>, record: ChainRecord): void {
  const { l2ChainId } = record.origin;
  const [known] = [...stored].find(([id, other]) => id !== l2ChainId && isSameDeployment(other, record)) ?? [];
  if (known === undefined || stored.has(l2ChainId)) return;
  throw new ProverError(
    `The inbox ${record.l1.address} has L2 chain id ${l2ChainId}, and had ${known} when it was stored.`,
    {
      cure: `Upgrade it back to code with ${known}, and see chain_id_changed in the runbook.`,
    },
  );
}

export function isSameDeployment(a: ChainRecord, b: ChainRecord): boolean {
  const sameGenesis = a.genesisHash === null || b.genesisHash === null || a.genesisHash === b.genesisHash;
  return (
    sameGenesis &&
    a.l1.chainId === b.l1.chainId &&
    a.l1.address === b.l1.address &&
    a.origin.deploymentBlock === b.origin.deploymentBlock
  );
}
