// Who could give L1 a commitment that its verifier never saw, and so empty a bridge. There is no I/O here.
import type { ChainFacts } from "./facts.ts";
import type { Note } from "./note.ts";

const HARM = "L1 takes the commitment that comes back from a stay there, and a bridge pays out against it.";

/** Of the linked Gateway, whether or not it settles. Without a verifier on L1, our bridge is stopped anyway. */
export function* bridgeRisksOf({ layers }: ChainFacts): Generator<Note> {
  const [l1, gateway] = layers;
  if (!l1?.verifier) return;
  if (gateway && !gateway.verifier) {
    yield ["bridge_trusts_executor", `With no verifier, an executor can commit a state that L2 never had. ${HARM}`];
  }
  if (layers.some(({ messenger }) => messenger?.relayers)) {
    yield ["bridge_trusts_relayer", `A relayer can forge a commitment on its way there or back. ${HARM}`];
  }
}
