import type { Address } from "viem";
import type { Link } from "../model/link.ts";
import type { Wallet } from "../wallet/wallet.ts";

/** What each panel gets, once the inbox has been found. A panel is made anew when the link or the wallet changes. */
export interface PanelProps {
  wallet: Wallet;
  /** Changes with the wallet's network and account, after either of which a failed reading may pass. */
  walletState: string;
  /** Known once the wallet is connected. */
  account?: Address;
  /** Of L1. */
  chainId: number;
  inbox: Address;
  link: Link;
  go: (link: Link) => void;
}
