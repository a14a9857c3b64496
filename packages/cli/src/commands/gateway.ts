import type { AdminChange, MoveOutcome, Standing } from "@priority-tree/protocol";
import {
  callTo,
  changeOf,
  deliveryInWords,
  deployGateway,
  findGateway,
  Move,
  makeChange,
  openGateway,
  openInbox,
  positionInWords,
  readAnchor,
  readCrossings,
  requireLinkable,
} from "@priority-tree/protocol";
import { type LayerName, unixTime } from "@priority-tree/rpc";
import type { Command } from "commander";
import type { Address } from "viem";
import { administer, openSender, printOutcome, signingOf, timelockInWords } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { readTruth } from "../inspect/gateway-truth.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { table } from "../output.ts";
import { abandonBridge, bridgeChoicesOf, commitmentChecks } from "../settings/bridge-funds.ts";
import { type Context, defineCommand } from "../settings/define.ts";
import type { Setting, Values } from "../settings/setting.ts";
import { bothLayers, bridgeSettings, party, toggle, unsigned } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";
import { defineRescue } from "./gateway-rescue.ts";

const EXAMPLE = "--address 0x5FbD…0aa3 --gateway-rpc-url http://127.0.0.1:8546";

const waitSettings = {
  ...bothLayers,
  timeout: { about: "how long to wait for a message", value: "time", parse: parse.duration("s"), default: "1h" },
} as const;

const moveSettings = {
  ...waitSettings,
  noWait: toggle("return as soon as a message is on its way"),
  dropHatch: toggle("move although users lose their escape hatch by it"),
  dropVerifier: toggle("move although batches then execute without a verifier"),
  abandonBridge,
  unsigned,
  ...bridgeSettings,
  ...keySettings,
} as const;

const leaveSettings = {
  ...moveSettings,
  ...commitmentChecks,
  despiteForgery: toggle("resume although the Gateway contradicts L1, provided that nothing false has executed"),
} as const;

const destination: Setting<LayerName> = {
  about: "wait instead until the chain settles on l1 or gateway, as when a multisig has yet to sign",
  value: "layer",
  parse: parse.oneOf("l1", "gateway"),
};

async function openMove(
  values: Values<typeof waitSettings> & Partial<Values<typeof leaveSettings>>,
  context: Context,
): Promise<Move> {
  const inbox = await openInbox(await connect("l1", values.rpcUrl), values.address);
  const gateway = await openGateway(inbox, await connect("gateway", values.gatewayRpcUrl));
  const bridges = bridgeChoicesOf(values, context);
  return new Move({ ...values, inbox, gateway, readTruth, bridges, progress: context.output.progress });
}

async function report(move: Move, state: Standing & Partial<MoveOutcome>, { output }: Context): Promise<void> {
  const final = await move.isFinal(state);
  const delivery = await move.delivery(state);
  const pending = state.totalOperations - state.firstUnexecuted;
  const finality = final
    ? "That is final."
    : `That is not final yet, so a reorg can still undo it. Run this command again later: it takes no step twice.`;
  const lines = [
    `${positionInWords(state)} Its last batch is ${state.lastBatch}; pending operations: ${pending}.`,
    state.settlement !== "moving" && !state.timelock && finality,
    delivery && deliveryInWords(delivery, unixTime()),
    state.timelock && timelockInWords(state.timelock, "take the next step"),
  ];
  output.result({ ...state, final, delivery }, lines.filter(Boolean).join("\n"));
}

async function moveTo(to: LayerName, values: Values<typeof moveSettings>, context: Context): Promise<void> {
  const move = await openMove(values, context);
  if (!values.unsigned) return report(move, await move.run(to, await openSender(context), !values.noWait), context);
  // A record that must be refused is not worth waiting for.
  const first = await move.state();
  if (to === "l1" && first.awaiting === "record" && !values.noWait) await move.nextStep(to, first);
  const state = await move.waitUntil(({ awaiting }) => to === "gateway" || values.noWait || awaiting !== "record");
  const step = await move.nextStep(to, state);
  if (!step) throw new CommandError(`There is nothing to sign. ${positionInWords(state)}`);
  const signing = signingOf(context);
  let change = changeOf(step);
  let outcome = await makeChange(change, signing);
  const resume = await move.earlyResume(step);
  if (resume && outcome.timelock?.state === "waiting") {
    const early = await makeChange(resume, signing);
    if (early.unsigned) [change, outcome] = [resume, early];
  }
  await printOutcome(context, change, outcome);
  const { progress } = context.output;
  const stage = outcome.timelock?.state;
  if (stage === "unscheduled" && resume && change !== resume) {
    progress("Run it once more as soon as that is sent, for the call that schedules the resume on L1.");
  } else if (stage === undefined || stage === "ready") {
    const isLast = step.name !== "leave" || state.settlement === "l1";
    progress(
      `Then run ${isLast ? `"priority-tree gateway wait --for ${to}"` : "this command again for the last step"}.`,
    );
  }
}

type Link = { chainId: bigint; inbox: Address; messenger: Address };

const linkSettings = {
  admin: party("the admin on the Gateway; the deployer by default, if that is L1's admin"),
  executor: party("the prover's account on the Gateway; the deployer by default"),
  verifier: party("the verifier on the Gateway"),
  opRegistry: party("for an OP Stack Gateway: its AnchorStateRegistry on L1"),
  opL1Block: party("its L1Block, if that is not the predeploy"),
  arbitrumOutbox: party("for an Arbitrum Gateway: its Outbox on L1"),
  arbitrumBuffer: party("the block-hash pusher's Buffer on it, if that is not at its usual address"),
  l1Anchor: party("for any stack: an IBlockAnchor on L1 that vouches for the Gateway's blocks"),
  gatewayAnchor: party("an IBlockAnchor on the Gateway that vouches for L1's blocks"),
  relayer: party("instead of anchors: the account whose word is taken for every message"),
  l1Messenger: party("an IMessenger on L1, instead of a new relayed one"),
  gatewayMessenger: party("an IMessenger on the Gateway, instead of a new relayed one"),
};

function defineDeploy(command: Command): void {
  defineCommand(command, {
    description:
      "Deploys the Gateway's inbox and a messenger on each chain, and links them to the inbox on L1. " +
      "With anchors, or a stack to deploy them for, messages are proven; with --relayer, that key is trusted with them. " +
      "If that Gateway is linked already, it changes nothing. With --unsigned, any funded key deploys, " +
      "and the call that links them is printed for L1's admin.",
    settings: {
      ...bothLayers,
      ...linkSettings,
      replace: toggle("deploy anew even if this Gateway is linked"),
      unsigned: { ...unsigned, about: "deploy, but print the linking call for a multisig instead of sending it" },
      ...keySettings,
    },
    examples: [
      `gateway deploy ${EXAMPLE} --op-registry 0x23B2…0a8C`,
      `gateway deploy ${EXAMPLE} --l1-anchor 0x9fE4…a6e0 --gateway-anchor 0xCf7E…0Fc9`,
      `gateway deploy ${EXAMPLE} --relayer 0x3C44…93BC`,
    ],
    async action(values, context) {
      const { output } = context;
      const inbox = await openInbox(await connect("l1", values.rpcUrl), values.address);
      const network = await connect("gateway", values.gatewayRpcUrl);
      if (values.replace || typeof (await findGateway(inbox, network)) === "string") {
        const request = [
          network.chainId,
          ...Object.keys(linkSettings).map((name) => values[name as keyof typeof values]),
        ];
        const plan: AdminChange["plan"] = async ({ scheduled, findWaiting, deployer }) => {
          // Only a link of this very request is taken up, since its contracts do not show all their settings.
          const waiting = await findWaiting("setLink", async () => scheduled !== undefined);
          if (waiting) {
            await requireLinkable(inbox, network);
            return { calls: [callTo(inbox, "setLink", waiting as [Link])] };
          }
          const sender = await deployer();
          const calls = [await deployGateway(inbox, network, sender, values)];
          if (values.unsigned) output.progress(`The admin on the Gateway is ${values.admin ?? sender.address}.`);
          return { calls };
        };
        if (!(await administer(context, { contract: inbox, purpose: "link the Gateway", request, plan }))) return;
      } else if (values.unsigned) {
        throw new CommandError("There is nothing to sign: this Gateway is linked. To deploy anew, add --replace.");
      } else {
        output.progress("This Gateway is linked already, so nothing is changed. To deploy anew, add --replace.");
      }
      const gateway = await openGateway(inbox, network);
      const crossings = await readCrossings(inbox, gateway);
      const [l1Anchor, gatewayAnchor] = await Promise.all([crossings.l1, crossings.gateway].map(readAnchor));
      const linked = {
        chainId: network.chainId,
        address: gateway.address,
        admin: await gateway.read.defaultAdmin(),
        l1Messenger: (await inbox.read.status()).link.messenger,
        gatewayMessenger: (await gateway.read.status()).link.messenger,
        l1Anchor: l1Anchor?.address,
        gatewayAnchor: gatewayAnchor?.address,
      };
      const rows = [
        [`Inbox on the Gateway (chain ${linked.chainId})`, linked.address],
        ["Its admin", linked.admin],
        ["Messenger on L1", linked.l1Messenger],
        ["Messenger on the Gateway", linked.gatewayMessenger],
        ["Anchor on L1", linked.l1Anchor],
        ["Anchor on the Gateway", linked.gatewayAnchor],
      ];
      output.result(
        linked,
        `${table(rows)}\nNext: run the prover with --gateway-rpc-url, then "priority-tree gateway enter".`,
      );
    },
  });
}

export function define(gateway: Command): void {
  gateway.description(
    "Moves a chain's settlement to a Gateway and back, with any backlog. A running prover carries the messages. " +
      "Each step can be run again after a crash.",
  );
  defineDeploy(gateway.command("deploy").summary("deploy and link the Gateway's contracts"));

  defineCommand(gateway.command("enter").summary("move to the Gateway"), {
    description: "Stops executing on L1, and returns when the Gateway executes.",
    settings: moveSettings,
    examples: [`gateway enter ${EXAMPLE}`, `gateway enter ${EXAMPLE} --unsigned`],
    action: (values, context) => moveTo("gateway", values, context),
  });

  defineCommand(gateway.command("leave").summary("move back to L1, or undo an entry that never arrived"), {
    description:
      "Closes the stay on the Gateway, waits for its record, checks it against the Gateway and the Gateway against L1, and resumes on L1. " +
      "It also undoes an entry that never arrived, and closes a stay that a forced resume left open. With --unsigned, run it twice: once for each chain's call.",
    settings: leaveSettings,
    examples: [`gateway leave ${EXAMPLE}`],
    action: (values, context) => moveTo("l1", values, context),
  });

  defineCommand(gateway.command("wait").summary("wait for a move's message to arrive"), {
    description: "Waits until no entry or record is on its way. It needs no key.",
    settings: { ...waitSettings, for: destination },
    examples: [`gateway wait ${EXAMPLE} --for gateway`],
    async action(values, context) {
      const isReached = ({ settlement, awaiting }: Standing): boolean =>
        values.for ? settlement === values.for : settlement !== "moving" || awaiting === "resume";
      const move = await openMove(values, context);
      await report(move, await move.waitUntil(isReached), context);
    },
  });

  defineCommand(gateway.command("status").summary("say where a move stands, and what it waits for"), {
    description:
      "Says where the chain settles, what a message on its way waits for, and about how long. It reads the " +
      "contracts, and needs no key and no prover.",
    settings: bothLayers,
    examples: [`gateway status ${EXAMPLE}`],
    async action(values, context) {
      const move = await openMove({ ...values, timeout: 0 }, context);
      await report(move, await move.state(), context);
    },
  });

  defineRescue(gateway);
}
