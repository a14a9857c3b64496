// Whatever a wallet, a node or a contract throws, in words for a visitor.
import { BridgeError, EscapeError } from "@priority-tree/client";
import {
  BaseError,
  ContractFunctionRevertedError,
  HttpRequestError,
  RpcRequestError,
  TimeoutError,
  TransactionReceiptNotFoundError,
} from "viem";
import { WrongNetworkError } from "./networks.ts";

export interface Problem {
  title: string;
  text: string;
  /** Switching the wallet to this chain is the remedy. */
  switchTo?: number;
  /** The name of the contract's error, if a contract refused. */
  reverted?: string;
  /** The visitor's transaction was mined, and reverted. */
  wasMined?: boolean;
}

/** The page's own finding, which needs no other words. */
export class Finding extends Error {
  readonly problem: Problem;

  constructor(title: string, text: string, more?: Partial<Problem>) {
    super(`${title}. ${text}`);
    this.problem = { title, text, ...more };
  }
}

const OF_ESCAPE: Record<EscapeError["code"], [title: string, remedy: string]> = {
  unknown_operation: ["No such operation", "Check the number and the inbox."],
  older_than_inbox: ["It needs a later request", "Make any request, then come back to this operation."],
  logs_missing: ["Your wallet's node lacks logs", "Give this network another RPC URL in your wallet's settings."],
  no_hatch: ["It cannot be forced", "Only the rollup's admin can change that. Its operator can still execute it."],
  wrong_gateway: ["That is not the Gateway", "Check this network in your wallet's settings."],
  not_taken: ["The step was not taken", "Try again."],
};

/** Without a text, the error's own message serves. */
const OF_BRIDGE: Partial<Record<BridgeError["code"], [title: string, text?: string]>> = {
  not_a_bridge: ["That is not a bridge", "Check the address. It must be the bridge's on L1, not on L2."],
  wrong_chain: ["That node is of another chain", "Give the URL of a node of this rollup's L2."],
  not_found: ["The bridge has no record of that"],
  already_done: ["It is done already"],
  state_missing: ["Your node of L2 cannot prove it"],
};

/** By the codes of EIP-1193, EIP-1474 and EIP-3326. */
const OF_WALLET: Record<number, Problem> = {
  4001: { title: "You declined in your wallet", text: "Nothing was sent. You can try again." },
  4100: { title: "Your wallet is not connected", text: "Connect it at the top of this page." },
  4902: { title: "Your wallet lacks this network", text: "Add it in your wallet's settings, then try again." },
};

const NOT_YET = "By the chain's clock it is not time yet.";
const OVERTAKEN = "Someone else has acted first.";
const OF_CONTRACT: Record<string, string> = {
  NotExpired: NOT_YET,
  TooEarly: NOT_YET,
  AlreadyReported: OVERTAKEN,
  NotPending: OVERTAKEN,
  InsufficientPayment: "The fee has risen. Update the cost.",
  InsufficientValue: "The fee has risen. Update the cost.",
  AlreadyClaimed: OVERTAKEN,
  BlockNotCommitted: "A new batch has just outdated the proof. Try again.",
  FailedCall: "The recipient refuses the payment, which stays claimable.",
  GasLimitTooHigh: "The gas limit is above what the inbox takes.",
  DataTooLong: "The calldata is longer than the inbox takes.",
};

/** Wallets throw plain objects, and viem wraps them. A chain of causes can be a circle. */
function causesOf(error: unknown): { code?: number; message?: string; cause?: unknown }[] {
  const causes = new Set<object>();
  for (let link = error; link && typeof link === "object" && !causes.has(link); link = (link as Error).cause) {
    causes.add(link);
  }
  return [...causes];
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Finding) return error.problem;
  if (error instanceof EscapeError) {
    const [title, remedy] = OF_ESCAPE[error.code];
    return { title, text: `${error.message} ${remedy}` };
  }
  if (error instanceof BridgeError) {
    const [title, text = error.message] = OF_BRIDGE[error.code] ?? ["The bridge cannot do that"];
    return { title, text };
  }
  if (error instanceof TransactionReceiptNotFoundError)
    return { title: "That transaction is not mined, or not known", text: "Check the hash, or try again later." };
  const causes = causesOf(error);
  // Only the node of L2 is asked over HTTP. These errors' messages hold its URL, and their details do not.
  if (causes.some((cause) => cause instanceof HttpRequestError || cause instanceof TimeoutError)) {
    const text = "Check its URL. It must let web pages ask it (CORS), and a page on https needs a node on https.";
    return { title: "Your node of L2 does not answer", text };
  }
  const ofNode = causes.find((cause) => cause instanceof RpcRequestError);
  if (ofNode) return { title: "Your node of L2 refused", text: `It says: ${ofNode.details.slice(0, 300)}` };
  const wrong = causes.find((cause) => cause instanceof WrongNetworkError);
  if (wrong) return { title: "Wrong network", text: wrong.message, switchTo: wrong.wanted };
  const ofWallet = causes.map(({ code = 0 }) => OF_WALLET[code]).find(Boolean);
  if (ofWallet) return ofWallet;
  const reverted = causes.find((cause) => cause instanceof ContractFunctionRevertedError)?.data?.errorName;
  if (reverted) {
    const why = OF_CONTRACT[reverted] ?? `It answers ${reverted}.`;
    return { title: "The contract would refuse that", text: `${why} Nothing was sent.`, reverted };
  }
  const words = (error instanceof BaseError ? error.details || error.shortMessage : causes[0]?.message) ?? `${error}`;
  if (/insufficient funds|exceeds .*balance|OutOfFunds/i.test(words)) {
    return { title: "Your account lacks funds", text: "Add ether on this network, or use any other account." };
  }
  return { title: "Your wallet or its node failed", text: `It says: ${words.slice(0, 300)}` };
}
