// An Arbitrum Gateway: its two anchors, and how they advance.
import {
  arbitrumBufferAnchorAbi,
  arbitrumBufferAnchorBytecode,
  arbitrumOutboxAnchorAbi,
  arbitrumOutboxAnchorBytecode,
  contractBehind,
  provenMessengerAbi,
} from "@priority-tree/client";
import { getLogs, logsBackwards, type Network, type View } from "@priority-tree/rpc";
import { type Address, decodeFunctionData, type Hex, parseAbi, toFunctionSelector, zeroHash } from "viem";
import { callTo } from "../../contracts/calls.ts";
import { ifAnswered } from "../../contracts/open.ts";
import { topicOf } from "../../contracts/status.ts";
import { type AnchorKind, type AnchorSite, readOn, type Stack } from "./anchor-kind.ts";
import { readEncodedHeader, UnprovableError } from "./state-proof.ts";

/** The block-hash pusher's buffer has this address on every chain. */
const ARBITRUM_BUFFER: Address = "0x0000000048C4Ed10cF14A02B9E0AbDDA5227b071";

const PUSH =
  "function pushHashes(address inbox, uint256 batchSize, uint256 gasPriceBid, uint256 gasLimit, uint256 submissionCost, bool isERC20Inbox) payable";

const abi = parseAbi([
  "function newestBlockNumber() view returns (uint64)",
  "function parentChainBlockHash(uint256 number) view returns (bytes32)",
  "function aliasedPusher() view returns (address)",
  "function roots(bytes32 sendRoot) view returns (bytes32)",
  "function rollup() view returns (address)",
  "function inbox() view returns (address)",
  "function calculateRetryableSubmissionFee(uint256 dataLength, uint256 baseFee) view returns (uint256)",
  "event SendRootUpdated(bytes32 indexed sendRoot, bytes32 indexed blockHash)",
  "event BlockHashesPushed(uint256 firstBlockNumber, uint256 lastBlockNumber)",
]);
const pusherAbi = parseAbi([PUSH]);

/** The ticket calls `receiveHashes` with one hash, which writes three slots. What it does not use is refunded. */
const TICKET = { bytes: 132n, gas: 200_000n };
/** Each chain's base fee may rise by this factor before the ticket runs. */
const FEE_MARGIN = 4n;
/** In L1 blocks: a push that has not arrived after half an hour is sent again. */
const PUSH_PATIENCE = 150;
/** In L1 blocks: a month. */
const OLDEST_CONFIRMATION = 216_000;

/** L1's pusher, and the Gateway's own inbox for messages from L1. The twin's anchor leads there through its outbox. */
async function findPushRoute({ from, to, source }: AnchorSite): Promise<{ pusher: Address; inbox: Address }> {
  const on = (address: Address) => readOn(from.network, address);
  const anchor = await on(from.messenger)({ abi: provenMessengerAbi, functionName: "anchor" });
  const outbox = await on(anchor)({ abi: arbitrumOutboxAnchorAbi, functionName: "source" });
  const inbox = await on(await on(outbox)({ abi, functionName: "rollup" }))({ abi, functionName: "inbox" });
  const aliased = await readOn(to.network, source)({ abi, functionName: "aliasedPusher" });
  return { pusher: contractBehind(aliased), inbox };
}

/** The pusher serves every chain and takes a ticket with no gas, so only the call shows whether a push will arrive. */
async function isPushedSince(
  l1: Network,
  pusher: Address,
  inbox: Address,
  block: number,
  price: bigint,
): Promise<boolean> {
  const head = (l1.view as View).head.number;
  const first = Math.max(block + 1, head - PUSH_PATIENCE);
  const filter = { address: [pusher], topics: [topicOf(abi, "BlockHashesPushed")] };
  for (const { transactionHash } of first > head ? [] : await getLogs(l1.rpc, filter, first, head)) {
    const sent = await l1.rpc.find(
      (node) => node.request<{ to?: Hex; input: Hex } | null>("eth_getTransactionByHash", [transactionHash]),
      `transaction ${transactionHash}`,
    );
    if (sent?.to?.toLowerCase() !== pusher || !sent.input.startsWith(toFunctionSelector(PUSH))) continue;
    const [itsInbox, hashes, bid, gas] = decodeFunctionData({ abi: pusherAbi, data: sent.input }).args;
    if (itsInbox === inbox && bid >= price && gas >= hashes * TICKET.gas) return true;
  }
  return false;
}

const arbitrumBuffer: AnchorKind = {
  name: "arbitrum-buffer",
  abi: arbitrumBufferAnchorAbi,
  bytecode: arbitrumBufferAnchorBytecode,
  source: {
    option: "arbitrumBuffer",
    name: "block-hash buffer",
    what: "the block-hash pusher's Buffer",
    usual: ARBITRUM_BUFFER,
    probe: (read) => read({ abi, functionName: "newestBlockNumber" }),
  },
  trusts: "whoever can upgrade the Gateway or its bridge",
  awaits: "the block-hash pusher to bring a hash as new to the Gateway's buffer",
  usualLag: 900,
  async offer({ to: { network }, address, source }) {
    const read = readOn(network, source);
    const number = await read({ abi, functionName: "newestBlockNumber" });
    if (number === 0n) return undefined;
    return {
      number: Number(number),
      hash: await read({ abi, functionName: "parentChainBlockHash", args: [number] }),
      advance: async () => callTo({ abi: arbitrumBufferAnchorAbi, address, network }, "advance", [number]),
    };
  },
  async prompt(site, { block }) {
    const { network } = site.from;
    const route = await ifAnswered(findPushRoute(site));
    const [l1Price = 1n, price = 1n] = [network, site.to.network].map(({ view }) => view?.head.baseFee);
    if (!route || (await isPushedSince(network, route.pusher, route.inbox, block.number, price))) return undefined;
    const args = [TICKET.bytes, l1Price * FEE_MARGIN] as const;
    const fee = await readOn(network, route.inbox)({ abi, functionName: "calculateRetryableSubmissionFee", args });
    const bid = price * FEE_MARGIN;
    const pusher = { abi: pusherAbi, address: route.pusher, network };
    return callTo(pusher, "pushHashes", [route.inbox, 1n, bid, TICKET.gas, fee, false], bid * TICKET.gas + fee);
  },
};

const arbitrumOutbox: AnchorKind = {
  name: "arbitrum-outbox",
  abi: arbitrumOutboxAnchorAbi,
  bytecode: arbitrumOutboxAnchorBytecode,
  source: {
    option: "arbitrumOutbox",
    name: "Outbox",
    what: "Arbitrum's Outbox",
    probe: (read) => read({ abi, functionName: "roots", args: [zeroHash] }),
  },
  trusts: "the Gateway's validators, and whoever can upgrade its rollup",
  awaits: "L1 to confirm an assertion about it or a later block",
  usualLag: 7 * 86_400,
  async offer({ from, to: { network }, address, source }) {
    const head = (network.view as View).head.number;
    const filter = { address: [source.toLowerCase() as Address], topics: [topicOf(abi, "SendRootUpdated")] };
    for await (const { topics } of logsBackwards(network.rpc, filter, Math.max(0, head - OLDEST_CONFIRMATION), head)) {
      const [, sendRoot, hash] = topics as [Hex, Hex, Hex];
      const found = await from.network.rpc.find(
        (node) => node.request<{ number: Hex } | null>("eth_getBlockByHash", [hash, false]),
        `block ${hash}`,
      );
      if (!found) throw new UnprovableError(from.network, "fork", `has no block ${hash}, which L1 has confirmed`);
      const block = { number: Number(found.number), hash };
      const anchor = { abi: arbitrumOutboxAnchorAbi, address, network };
      const advance = async () => callTo(anchor, "advance", [sendRoot, await readEncodedHeader(from.network, block)]);
      return { ...block, advance };
    }
    return undefined;
  },
};

export const arbitrumStack: Stack = { l1: arbitrumOutbox, gateway: arbitrumBuffer };
