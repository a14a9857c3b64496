import { expect } from "chai";
import { inboxAdapter } from "../../../packages/prover/src/adapters/inbox.ts";
import { cleanUp } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { setStage, story, swallow } from "./stage.ts";

const STUCK = { waitingFor: "stuck_transaction" };
const nullFor = (name) => (call) => (call.method === name ? { result: null } : undefined);

describe("a failure that keeps a batch from being sent, while reading goes on", () => {
  let stage;
  let prover;
  let encodeExecution;
  before(async () => {
    stage = await setStage();
    const adapter = { ...inboxAdapter, encodeExecution: (...args) => encodeExecution(...args) };
    fix();
    prover = await stage.run({ chain: { adapter } });
  });
  afterEach(fix);
  after(cleanUp);

  function fix() {
    [stage.onSend, stage.onCall, encodeExecution] = [undefined, undefined, inboxAdapter.encodeExecution];
  }

  // What goes wrong, and the words that the batch must show.
  const faults = {
    "a node that forbids sending": [() => (stage.onSend = () => ({ status: 403, body: "no" })), "answers HTTP 403"],
    "a node that gives no estimate": [() => (stage.onCall = nullFor("eth_estimateGas")), "eth_estimateGas with null"],
    "a node that gives no count": [() => (stage.onCall = nullFor("eth_getTransactionCount")), "Count with null"],
    "a node that gives no balance": [() => (stage.onCall = nullFor("eth_getBalance")), "eth_getBalance with null"],
    "an adapter that throws": [() => (encodeExecution = () => null.data), "fails in encodeExecution"],
    "a node that stops estimating once it has swallowed the transaction": [
      () => {
        stage.onSend = (transaction) => {
          stage.onCall = nullFor("eth_estimateGas");
          return swallow(transaction);
        };
      },
      "its fee cannot be reviewed",
    ],
  };
  for (const [name, [spoil, words]] of Object.entries(faults)) {
    it(`is shown and logged until it ends: ${name}`, async () => {
      const { nextBatch: number, nextOperation } = await prover.status();
      spoil();
      await prover.put(number, [stage.requested[nextOperation]]);
      await prover.batchBecomes(number, STUCK);
      await until(async () => (await prover.batch(number)).reason.includes(words));
      expect(prover.alarms().join()).to.include(`Batch ${number} waits`);

      fix();
      expect(await prover.batchBecomes(number, { status: "executed" })).not.to.include(STUCK);
      expect(story(stage.sent).at(-1)).to.equal(`${number - 1}: ${number}`);
    });
  }
});
