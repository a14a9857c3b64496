import { priorityInboxAbi as abi, hashOperation } from "@priority-tree/client";
import { inboxAdapter } from "@priority-tree/prover";
import { expect } from "chai";
import * as fc from "fast-check";
import { decodeEventLog, encodeAbiParameters, encodeEventTopics, getAbiItem, toHex } from "viem";

const origin = { l2ChainId: 2 ** 40 + 270 };
const eventName = "NewPriorityOperation";
const unindexed = getAbiItem({ abi, name: eventName }).inputs.slice(1);

const bytes = (minLength, maxLength = minLength) =>
  fc.uint8Array({ minLength, maxLength, size: "max" }).map((array) => toHex(array));
const uint = (bits) => fc.bigInt({ min: 0n, max: 2n ** bits - 1n });
const requests = fc.record({
  index: uint(53n),
  operation: fc.record({
    sender: bytes(20),
    target: bytes(20),
    gasLimit: uint(64n),
    expirationTimestamp: uint(50n),
    layer2Tip: uint(192n),
    data: bytes(0, 300),
  }),
});

const bufferOf = (hex) => Buffer.from(hex.slice(2), "hex");

function encode({ index, operation, hash = hashOperation(origin.l2ChainId, index, operation) }) {
  return {
    topics: encodeEventTopics({ abi, eventName, args: { index } }),
    data: encodeAbiParameters(unindexed, [hash, operation]),
  };
}

/** What viem makes of the log, if that is a true operation in the encoding that Solidity emits. */
function byViem(log) {
  try {
    const { args } = decodeEventLog({ abi, eventName, ...log });
    const { sender, target, data, expirationTimestamp, ...rest } = args.operation;
    if (JSON.stringify(encode({ index: args.index, operation: args.operation })) !== JSON.stringify(log))
      return undefined;
    const fields = {
      sender: bufferOf(sender),
      target: bufferOf(target),
      data: bufferOf(data),
      expirationTimestamp: Number(expirationTimestamp),
    };
    return { type: "operation", index: Number(args.index), hash: args.hash, ...fields, ...rest, timestamp: undefined };
  } catch {
    return undefined;
  }
}

function byUs(log) {
  try {
    return inboxAdapter.decodeLog(log, origin);
  } catch (error) {
    expect(error.name).to.equal("MalformedLogError");
    return undefined;
  }
}

describe("the fast decoder of operations", () => {
  it("agrees with viem on random logs", async () => {
    const agrees = (request) =>
      void expect(inboxAdapter.decodeLog(encode(request), origin)).to.deep.equal(byViem(encode(request)));
    await fc.assert(fc.property(requests, agrees), { seed: 1, numRuns: 300 });
  });

  it("takes a damaged log only where viem finds it whole", async () => {
    const damages = {
      digit: (text, at, digit) => text.slice(0, at) + digit + text.slice(at + 1),
      cut: (text, at) => text.slice(0, at),
      inserted: (text, at, digit) => text.slice(0, at) + digit.repeat(64) + text.slice(at),
      appended: (text, _, digit) => text + digit.repeat(2),
    };
    let refused = 0;
    const agrees = (request, inTopic, damage, place, digit) => {
      const { topics, data } = encode(request);
      const spoil = (text) => damage(text, place % text.length, digit);
      const log = inTopic ? { topics: [topics[0], spoil(topics[1])], data } : { topics, data: spoil(data) };
      expect(byUs(log)).to.deep.equal(byViem(log));
      if (!byUs(log)) refused++;
    };
    const inputs = [
      requests,
      fc.boolean(),
      fc.constantFrom(...Object.values(damages)),
      fc.nat(),
      fc.constantFrom(..."01f7z "),
    ];
    await fc.assert(fc.property(...inputs, agrees), { seed: 2, numRuns: 1500 });
    expect(refused).to.be.above(1200);
  });
});
