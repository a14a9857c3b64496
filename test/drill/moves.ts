import { encodeFunctionData } from "viem";

/** An admin who takes the chain to its Gateway and back, `trips` times. It sends each step until the chain shows it. */
export function adminOf({ rollup, gateway }, trips, keepBusy) {
  const send = ({ node, abi, address }, functionName, ...args) =>
    node.submit({ to: address, data: encodeFunctionData({ abi, functionName, args }), gas: 1_000_000 });

  return {
    /**
     * Takes the step that is due, unless it is to begin a trip and `eager` is false, or to end one and `mayLeave` is.
     * True once all trips are made.
     */
    async act(eager, mayLeave) {
      const [here, there] = await Promise.all([rollup.read("status"), gateway.read("status")]);
      if (here.settling && here.epoch >= trips) return true;
      if (here.settling && eager) await send(rollup, "enter", "0x");
      else if (here.returned) await send(rollup, "resume");
      else if (there.settling && there.epoch === here.epoch) {
        // Each stay executes something.
        if (there.lastBatch > here.lastBatch && mayLeave) await send(gateway, "leave", here.epoch, "0x");
        else await keepBusy(there);
      }
      return false;
    },
  };
}
