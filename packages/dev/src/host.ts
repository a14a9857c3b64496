import { randomBytes } from "node:crypto";
import { isLoopback } from "@priority-tree/prover";

/** Where others can reach the prover, writes need a token, so one is made up if none is given. */
export function tokenFor(host: string, given: string | undefined): string | undefined {
  return given ?? (isLoopback(host) ? undefined : randomBytes(16).toString("hex"));
}

/** A server can listen on every address, but a client must name one. */
export function reachable(url: string): string {
  return url.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:");
}
