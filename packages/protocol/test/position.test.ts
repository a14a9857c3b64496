import { positionOf } from "@priority-tree/client";
import { expect } from "chai";
import { dueMessage } from "../src/moves/position.ts";

describe("where a move stands", () => {
  const away = { settling: false, returned: false, epoch: 2, sentSize: 10, lastSentBlock: 70 };
  const open = { settling: true, epoch: 2, sentSize: 10 };
  const earlier = { settling: false, epoch: 1, sentSize: 4 };
  const closed = (epoch) => ({ closed: { epoch, sentBlock: 30 } });
  const [toGateway, toL1] = [
    { to: "gateway", block: 70 },
    { to: "l1", block: 30 },
  ];

  const moves = [
    ["at home", { ...away, settling: true }, earlier, "l1"],
    ["with no Gateway in sight", away, undefined, "away"],
    ["before the entry arrives", away, earlier, "moving entry", toGateway],
    ["before the entry arrives, after an earlier stay", away, { ...earlier, ...closed(1) }, "moving entry", toGateway],
    ["while a stay that L1 gave up is open", away, { ...earlier, settling: true }, "moving entry", toGateway],
    ["when the entry is closed before it arrives", away, { ...earlier, ...closed(2) }, "moving record", toL1],
    ["on the Gateway", away, open, "gateway"],
    ["on the Gateway, behind a checkpoint", away, { ...open, sentSize: 9 }, "gateway checkpoint", toGateway],
    ["when the stay is closed", away, { ...open, settling: false, sentSize: 9, ...closed(2) }, "moving record", toL1],
    ["when the stay is closed, and its record not yet read", away, { ...open, settling: false }, "moving record"],
    ["when the record is back", { ...away, returned: true }, { ...earlier, ...closed(2) }, "moving resume"],
    ["when the record is back, with no Gateway in sight", { ...away, returned: true }, undefined, "moving resume"],
  ];
  for (const [name, l1, gateway, position, message] of moves)
    it(`is "${position}" ${name}`, () => {
      expect(Object.values(positionOf(l1, gateway)).join(" ")).to.equal(position);
      expect(dueMessage(l1, gateway)).to.deep.equal(message);
    });
});
