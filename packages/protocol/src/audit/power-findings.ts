// Who could take a layer's hatch away, and how soon. There is no I/O here.
import type { Address } from "viem";
import type { LayerFacts } from "./facts.ts";
import { dateOf, type Note } from "./note.ts";
import type { Holder } from "./powers.ts";
import type { ScheduledCall } from "./scheduled-calls.ts";

/** The admin's calls that void a user's report, or keep the user from making one. */
const VOIDING_CALLS = ["setVerifier", "enter", "leave", "forceResume"];

function soonBy({ timelock }: Holder): string {
  return timelock ? `after its timelock of ${timelock} s` : "with no delay that can be seen from here";
}

/** The admin and the proxy's owner, once each. */
function holdersOf({ admin, proxy }: LayerFacts): Holder[] {
  const owner = proxy?.owner?.address === admin?.address ? undefined : proxy?.owner;
  return [admin, owner].filter((holder) => holder !== undefined);
}

export function* powerRisksOf({ layer, admin, handover, proxy }: LayerFacts): Generator<Note> {
  if (admin) {
    const more = layer === "l1" ? "price requests out, or move the chain" : "or end the stay";
    yield ["admin", `The admin ${admin.address} can replace the verifier and any hatch, ${more}, ${soonBy(admin)}.`];
  }
  if (handover) yield ["handover_pending", `The admin's role is being handed over to ${handover.to}.`];
  if (proxy && (proxy.owner || !proxy.isStock)) {
    const who = proxy.owner
      ? `${proxy.owner.address} can, ${soonBy(proxy.owner)}`
      : "its implementation decides who can";
    yield ["upgradeable", `The inbox is a proxy, and an upgrade can change any rule: ${who}.`];
  }
}

/** `wait` is in seconds. */
export function* shortTimelocksOf(facts: LayerFacts, wait: number): Generator<Note> {
  for (const { address, timelock } of holdersOf(facts)) {
    if (timelock === undefined || timelock > wait) continue;
    yield [
      "short_timelock",
      `The timelock ${address} delays by ${timelock} s, and a user may wait ${wait} s. ` +
        "A call that is scheduled after a request can take the hatch away before it opens.",
    ];
  }
}

/** A timelock or a proxy's keeper may serve other contracts too. */
function concerns({ address, proxy }: LayerFacts, timelock: Address, call: ScheduledCall): boolean {
  if (call.target === proxy?.keeper && !proxy.beacon && call.name.startsWith("upgrade"))
    return call.addresses[0] === address;
  return [address, proxy?.keeper, timelock].includes(call.target);
}

function voidsReports({ address, hatch }: LayerFacts, { target, name, addresses }: ScheduledCall): boolean {
  if (name.startsWith("upgrade")) return true;
  if (target !== address) return false;
  return name === "revokeRole" ? addresses[0] === hatch?.address : VOIDING_CALLS.includes(name);
}

/** Each call that waits in a timelock of the layer, and whether it can end a user's way out by the time `until`. */
export function* scheduledCallsOf(facts: LayerFacts, until: number): Generator<{ note: Note; voids: boolean }> {
  for (const { address, scheduled = [] } of holdersOf(facts)) {
    for (const call of scheduled.filter((one) => concerns(facts, address, one))) {
      const { id, name, addresses, target, readyAt } = call;
      const message =
        `A call of ${name}${addresses.length > 0 ? ` with ${addresses.join(", ")}` : ""} to ${target} waits in the ` +
        `timelock ${address}, as operation ${id}. It can run from ${dateOf(readyAt)}, with no further notice.`;
      yield { note: ["scheduled_call", message], voids: readyAt <= until && voidsReports(facts, call) };
    }
  }
}
