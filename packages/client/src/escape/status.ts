// Where one operation stands on its way through the hatch, from the contracts alone.
import { type Address, type Client, keccak256, toHex } from "viem";
import { getBlock, getChainId, readContract } from "viem/actions";
import { EscapeError, requireRequested } from "../escape-error.ts";
import { priorityInboxAbi as abi, gatewayInboxAbi } from "../generated/abis.ts";
import type { RequestedOperation } from "../operation.ts";
import { InboxLogs, readInboxFacts } from "../proving/inbox-logs.ts";
import { type HatchSettings, type ReadAt, readCurrentQuota, readHatchOf, readHatchState } from "./hatch.ts";
import { type EscapeState, nextStep, stepBeforeReport } from "./next-step.ts";
import { isNodeFailure } from "./node-failure.ts";
import { positionOf, type Side } from "./position.ts";

export const EXECUTOR_ROLE = keccak256(toHex("EXECUTOR_ROLE"));

export interface GetEscapeParameters {
  /** The inbox on L1. */
  inbox: Address;
  index: number | bigint;
  /** A client of the Gateway, for while the chain settles there. Without it, only the checkpoint can be told. */
  gateway?: Client;
  /** As for `proveOperation`. */
  fromBlock?: number | bigint;
}

/** Times are those of the settling layer, in Unix seconds. */
export interface EscapeStatus {
  index: number;
  /** `due`: `nextStep` can be taken now. `away`: only a client of the Gateway can tell more. */
  state: "executed" | "early" | "due" | "away" | "in_transit" | "moving" | "waiting" | "open";
  nextStep?: "checkpoint" | "report" | "open";
  /** The layer that settles. Of `executed`, the one that says so: L1 confirms a Gateway's word when the chain returns. */
  layer?: "l1" | "gateway";
  /** While the chain is away from L1. */
  gatewayChainId?: number;
  hatch?: Address;
  /** How many pending operations come before this one. */
  ahead?: number;
  comeBackAt?: number;
  /** Of `waiting`: by then the operation has executed or the hatch can open. */
  latestAt?: number;
  /** Of `open`: the fewest operations that a call takes now, unless fewer are due, and when that halves if none is made. */
  quota?: number;
  quotaHalvesAt?: number;
  /** Of `open`: the most calls that it takes at that quota. */
  callsLeft?: number;
  /** Of `moving`: only the admin can end the move. The command also tells what a message waits for. */
  waitingFor?: "finality" | "anchor" | "node" | "relayer" | "bridge" | "admin";
}

/** A status, with what its step or its message needs. */
export interface EscapeReading {
  status: EscapeStatus;
  /** The operation to report or to open for. It may be a later one, which covers this one. */
  subject?: number;
  /** On a Gateway: the size to prove against, or the least that a checkpoint must bring. */
  treeSize?: number;
  /** Where the operation's log was found, which spares the next search. */
  fromBlock?: number;
  /** The time by which it was decided, if any counted. */
  now?: number;
}

interface Layer extends Side {
  client: Client;
  address: Address;
  head: number;
  tail: number;
  link: { chainId: bigint; inbox: Address };
}

const readerOf = (client: Client): ReadAt =>
  ((address) => (call) => readContract(client, { ...call, address } as never)) as ReadAt;

/**
 * Says where an operation stands, and which step is due to force it through the escape hatch. It needs only nodes.
 *
 * @throws EscapeError if there is no such operation, or nothing can force it.
 */
export async function getEscape(client: Client, parameters: GetEscapeParameters): Promise<EscapeStatus> {
  return (await readEscape(client, parameters)).status;
}

/**
 * A chain that makes no empty blocks shows an old time, so our own clock counts too while `trustsClock`. All reads of
 * L1 come before those of the Gateway, since a wallet speaks to one network at a time.
 */
export async function readEscape(
  client: Client,
  parameters: GetEscapeParameters,
  trustsClock = true,
): Promise<EscapeReading> {
  const l1 = await readLayer(client, parameters.inbox);
  const index = requireRequested(parameters.index, l1.tail);
  if (index < l1.head) return { status: { index, state: "executed", layer: "l1" } };
  const logs = new InboxLogs(client, await readInboxFacts(client, l1.address));
  // Its failure matters only if the operation turns out to be pending behind a hatch.
  const reportable = readReportable(logs, index, parameters.fromBlock);
  await reportable.catch(() => {});

  const gateway = l1.settling || !parameters.gateway ? undefined : await readGateway(parameters.gateway, l1);
  const { settlement, awaiting } = positionOf(l1, gateway);
  const { head } = gateway?.epoch === l1.epoch ? gateway : l1;
  const where = l1.settling ? { index } : { index, gatewayChainId: Number(l1.link.chainId) };
  if (index < head) return { status: { ...where, state: "executed", layer: "gateway" } };
  if (settlement === "moving") {
    return { status: { ...where, state: "moving", ...(awaiting === "resume" && { waitingFor: "admin" }) } };
  }

  const layer = l1.settling ? "l1" : "gateway";
  const settling = gateway ?? l1;
  const settings = settlement === "away" ? undefined : await requireHatch(settling, layer, index);
  const { startIndex, totalOperations } = logs.inbox;
  const sent = l1.settling ? totalOperations : startIndex + l1.sentSize;
  const queue = { index, ...(await reportable), sent, arrived: gateway?.tail ?? sent };
  const chainTime = Number((await getBlock(settling.client)).timestamp);
  const now = trustsClock ? Math.max(chainTime, Math.floor(Date.now() / 1000)) : chainTime;
  const learnt = { now, fromBlock: logs.recentBlock };
  if (!settings) return { ...learnt, status: { ...where, layer, ...seenFromL1(queue, now) } };

  const read = readerOf(settling.client)(settings.address);
  const next = nextStep({ ...queue, hatch: { ...settings, ...(await readHatchState(read)) } }, now);
  const place = { ...where, layer, hatch: settings.address, ahead: index - head } as const;
  const reading = (status: Omit<EscapeStatus, "index">): EscapeReading => ({
    ...learnt,
    status: { ...place, ...status },
  });
  if ("take" in next) {
    if (next.take === "relay")
      return { ...reading({ state: "in_transit" }), treeSize: queue.reportable + 1 - startIndex };
    const subject = "index" in next ? next.index : undefined;
    // A Gateway knows only the sizes that have arrived.
    const treeSize = gateway && gateway.tail - startIndex;
    return { ...reading({ state: "due", nextStep: next.take }), subject, treeSize };
  }
  if (next.state !== "open") return reading(next);
  const { operations: quota, halvesAt: quotaHalvesAt } = await readCurrentQuota(read, settings);
  return reading({ ...next, quota, quotaHalvesAt, callsLeft: Math.ceil((place.ahead + 1) / quota) });
}

/** An operation that was never sent has neither executed on the Gateway nor a report there. Of any other, L1 cannot tell. */
function seenFromL1(queue: Omit<EscapeState, "hatch">, now: number): Omit<EscapeStatus, "index"> {
  if (queue.index < queue.sent) return { state: "away" };
  const next = stepBeforeReport(queue, now);
  return "state" in next ? next : { state: "due", nextStep: "checkpoint" };
}

async function readLayer(client: Client, address: Address): Promise<Layer> {
  const status = await readContract(client, { address, abi, functionName: "status" });
  const [head, tail] = [Number(status.firstUnexecuted), Number(status.totalOperations)];
  return { ...status, client, address, head, tail, epoch: Number(status.epoch), sentSize: Number(status.sentSize) };
}

async function readGateway(client: Client, { link, epoch }: Layer): Promise<Layer> {
  const chainId = await getChainId(client);
  if (BigInt(chainId) !== link.chainId) {
    const message = `The inbox's Gateway is chain ${link.chainId}, but the client of the Gateway is on chain ${chainId}.`;
    throw new EscapeError("wrong_gateway", message);
  }
  const record = { address: link.inbox, abi: gatewayInboxAbi, functionName: "recordOf" } as const;
  const [layer, { closed }] = await Promise.all([
    readLayer(client, link.inbox),
    readContract(client, { ...record, args: [BigInt(epoch)] }),
  ]);
  return closed ? { ...layer, closed: { epoch } } : layer;
}

async function requireHatch(
  { client, address }: Layer,
  layer: "l1" | "gateway",
  index: number,
): Promise<HatchSettings> {
  const hatch = await readHatchOf(readerOf(client), address, isNodeFailure);
  const role = { address, abi, functionName: "hasRole" } as const;
  if (hatch && (await readContract(client, { ...role, args: [EXECUTOR_ROLE, hatch.address] }))) return hatch;
  const lack = hatch ? "has an escape hatch that lacks the executor role" : "has no escape hatch";
  const inbox = `the inbox on ${layer === "l1" ? "L1" : "the Gateway"}`;
  throw new EscapeError("no_hatch", `Operation ${index} is pending, and nothing can force it: ${inbox} ${lack}.`);
}

/** An operation of a legacy queue or an import has no fields here. The report of a later one covers it. */
async function readReportable(
  logs: InboxLogs,
  index: number,
  near: number | bigint | undefined,
): Promise<Pick<EscapeState, "reportable" | "expiresAt">> {
  const { startIndex, importedSize, totalOperations } = logs.inbox;
  const reportable = Math.max(index, startIndex + importedSize);
  if (reportable >= totalOperations) {
    const message = `Operation ${index} is older than this inbox, so only a later one can be reported for it.`;
    throw new EscapeError("older_than_inbox", message);
  }
  const [{ operation }] = (await logs.read(reportable, reportable + 1, near)) as [RequestedOperation];
  return { reportable, expiresAt: Number(operation.expirationTimestamp) };
}
