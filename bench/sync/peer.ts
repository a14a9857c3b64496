import { fork } from "node:child_process";
import { once } from "node:events";
import type { Turn } from "./viem-decode.ts";

export interface Peer {
  takeTurn(): Promise<void>;
  /** Ends the process, and gives the logs a second over all its turns. */
  finish(): number;
}

const WARM_UP_SECONDS = 2;
const TURN_SECONDS = 0.5;

/** viem's decoder in a fresh process, warmed up. */
export async function startPeer(): Promise<Peer> {
  const child = fork(new URL("./viem-decode.ts", import.meta.url));
  const died = once(child, "exit").then(() => Promise.reject(new Error("viem's process has ended.")));
  died.catch(() => {});
  const decodeFor = async (seconds: number): Promise<Turn> => {
    child.send(seconds);
    return (await Promise.race([once(child, "message"), died]))[0];
  };
  await decodeFor(WARM_UP_SECONDS);
  const total = { decoded: 0, seconds: 0 };
  return {
    async takeTurn() {
      const { decoded, seconds } = await decodeFor(TURN_SECONDS);
      total.decoded += decoded;
      total.seconds += seconds;
    },
    finish() {
      child.disconnect();
      return total.decoded / total.seconds;
    },
  };
}
