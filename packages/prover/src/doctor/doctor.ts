import type { Network } from "@priority-tree/rpc";
import { inboxAdapter } from "../adapters/inbox.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { type ChainOptions, type ProverOptions, type ProverSettings, withDefaults } from "../options.ts";
import { type Identified, identifyChains } from "../service/identify.ts";
import { demandSameChainId, isSameDeployment } from "../service/registration.ts";
import { readAllRecords } from "../store/chain-record.ts";
import type { Store } from "../store/store.ts";
import type { Source } from "../watcher/source.ts";
import { checkDatabase, checkState } from "./database.ts";
import { checkGasReserve } from "./gas-reserve.ts";
import { checkGateway } from "./gateway.ts";
import { checkHatch } from "./hatch.ts";
import { checkBalance, checkRole } from "./keys.ts";
import { checkLogs } from "./logs.ts";
import { checkNodes } from "./nodes.ts";
import { type Check, ok, Report, skipped } from "./report.ts";
import { checkRoots } from "./roots.ts";

/** What the chains' checks share. */
interface Examination {
  report: Report;
  settings: ProverSettings;
  l1: Network;
  store: Store | undefined;
  connect: (urls: string[]) => Promise<Network | undefined>;
}

/** Examines all that a prover with these options depends on. It writes and signs nothing, so one may be running. */
export async function diagnose(options: ProverOptions): Promise<Check[]> {
  const settings = withDefaults(options);
  const report = new Report();
  const networks = new Map<string, Promise<Network | undefined>>();
  const connect = (urls: string[]): Promise<Network | undefined> => {
    const network = networks.get(urls.join(" ")) ?? checkNodes(report, "gateway", urls, settings);
    networks.set(urls.join(" "), network);
    return network;
  };
  const l1 = await checkNodes(report, "l1", settings.rpcUrls, settings);
  const store = await checkDatabase(report, settings.db.trim());
  try {
    if (l1) for (const chain of settings.chains) await examineChain({ report, settings, l1, store, connect }, chain);
  } finally {
    await store?.close();
  }
  return report.checks;
}

async function examineChain(
  { report: all, settings, l1, store, connect }: Examination,
  given: ChainOptions,
): Promise<void> {
  let chain: Identified | undefined;
  await all.check("contract", async () => {
    // A node keeps only recent state, and the checks before this one may have taken minutes.
    await l1.poll();
    [chain] = [...(await identifyChains(l1, [given])).values()] as [Identified];
    const { totalOperations, firstUnexecuted } = chain.state;
    const id = chain.record.origin.l2ChainId;
    return ok(
      `${given.address} is the inbox of L2 chain ${id}, with ${totalOperations - firstUnexecuted} operations pending.`,
    );
  });
  if (!chain) return;
  const identified = chain;
  const { adapter, options, record } = identified;
  const { address, signer, permissionless, otherL2ChainIds } = options;
  const report = all.about(record.origin.l2ChainId);
  const source: Source = { network: l1, address, adapter, origin: record.origin, otherL2ChainIds };

  if (signer && adapter.encodeExecution) {
    await report.check("role", () =>
      permissionless
        ? skipped("A permissionless prover needs no role.")
        : checkRole(l1, address, adapter, signer.address),
    );
    await report.check("balance", () => checkBalance(l1, signer.address, settings.maxFeePerGas));
  } else await report.check("role", () => skipped("With no key, or an adapter that only reads, nothing is executed."));
  if (adapter.name === inboxAdapter.name) {
    await report.check("gas_reserve", () => checkGasReserve(l1, address));
    await checkHatch(report, l1, address, permissionless);
  }
  await checkGateway(report, l1, identified, settings, connect);

  let stored: ChainRecord | undefined;
  await report.check("state", async () => {
    const records = await store?.read(readAllRecords);
    if (records) demandSameChainId(records, record);
    const known = records?.get(record.origin.l2ChainId);
    if (known && known.phase !== "new" && isSameDeployment(known, record)) stored = known;
    return checkState(identified, known);
  });
  await report.check("logs", () => checkLogs(source, identified, stored));
  await report.check("roots", () =>
    store && stored ? checkRoots(store, source) : skipped("There is no stored tree to compare."),
  );
}
