import { expect } from "chai";
import { findingsOf, worstWaitOf } from "../src/audit/findings.ts";

const hatch = { grace: 100, step: 10, quota: 4, maxDelay: 300, hasRole: true, wrapsHatch: false, isOurBuild: true };
const older = { ...hatch, maxDelay: undefined, isOlder: true };
const sound = { layer: "l1", address: "0x7", verifier: "0x1", parent: "known", hatch };
const chainOf = (l1, more = {}) => ({
  ...{ settlement: "l1", firstUnexecuted: 2, totalOperations: 10, expiryPeriod: 1000 },
  ...{ readAt: 5000, fee: 1n, forcedStays: [] },
  layers: [{ ...sound, ...l1 }],
  ...more,
});
const bare = { gatewayChainId: 505, layers: [sound, { ...sound, layer: "gateway", hatch: undefined }] };

const onGateway = (there, more = {}) =>
  chainOf(
    {},
    { settlement: "gateway", gatewayChainId: 505, layers: [sound, { ...sound, layer: "gateway", ...there }], ...more },
  );
const forced = (isClosed, chainId = 505) => [{ epoch: 1, chainId, inbox: "0x8", isClosed }];

const proven = (anchor, more) => ({ address: "0xa", proven: { twin: "0xb", twinChainId: 505, anchor, ...more } });
const outbox = { kind: "arbitrum-outbox", source: "0x5" };
const buffer = { kind: "arbitrum-buffer", source: "0x0000000048C4Ed10cF14A02B9E0AbDDA5227b071" };
/** L1 has this messenger, and the Gateway has one that `audit` does not judge. */
const linkedBy = (messenger, settlement) => ({
  ...chainOf({}, { gatewayChainId: 505, settlement }),
  layers: [
    { ...sound, messenger },
    { ...sound, layer: "gateway", chainId: 505, messenger: { address: "0xb" } },
  ],
});

/** Each has one finding: its code, and whether it defeats the promise as things are. */
const CASES = [
  ["no_verifier", true, chainOf({ verifier: undefined })],
  ["no_hatch", true, chainOf({ hatch: undefined })],
  ["no_hatch", false, chainOf({}, bare)],
  ["no_hatch", true, chainOf({}, { ...bare, settlement: "gateway" })],
  ["hatch_without_role", true, chainOf({ hatch: { ...hatch, hasRole: false } })],
  ["nested_hatch", true, chainOf({ hatch: { ...hatch, wrapsHatch: true } })],
  ["unknown_hatch_code", true, chainOf({ hatch: { ...hatch, isOurBuild: false } })],
  ["moving", true, chainOf({}, { settlement: "moving" })],
  ["gateway_unread", true, chainOf({}, { settlement: "away", gatewayChainId: 505 })],
  ["gateway_unread", false, chainOf({}, { gatewayChainId: 505 })],
  ["forced_resume", false, chainOf({}, { forcedResumeAt: 1 })],
  ["admin", false, chainOf({ admin: { address: "0x2" } })],
  ["handover_pending", false, chainOf({ handover: { to: "0x3" } })],
  ["upgradeable", false, chainOf({ proxy: {} })],
  ["parent_unbound", false, chainOf({ parent: "unsupported" })],
  ["parent_unknown", true, chainOf({ parent: "unknown" })],
  ["verifier_of_other_inbox", true, chainOf({ verifierInboxes: ["0x9"] })],
  ["verifier_cannot_be_asked", true, chainOf({ verifierKind: "validity", unableToAsk: "hatch" })],
  ["planted_hatch_storage", true, chainOf({ hatch: { ...hatch, planted: "a flag" } })],
  ["older_hatch", false, chainOf({ hatch: older })],
  ["retired", true, chainOf({}, { isRetired: true, fee: 10n ** 20n })],
  ["prohibitive_fee", true, chainOf({}, { fee: 10n ** 18n })],
  ["gateway_unconfirmed", true, onGateway({}, { gatewayProblem: "It is false." })],
  ["gateway_unconfirmed", false, onGateway({}, { gatewayProblem: "It is false.", settlement: "l1" })],
  ["both_layers_execute", true, onGateway({}, { forcedStays: forced(false), settlement: "l1" })],
  ["forced_stay_unread", false, onGateway({}, { forcedStays: forced(undefined, 506) })],
  ["messenger_unread", true, onGateway({ messenger: { address: "0x4" } })],
  ["messenger_unread", false, chainOf({ messenger: { address: "0x4" } })],
  ["trusted_anchor", false, chainOf({ messenger: proven(outbox) })],
  ["anchor_unread", false, chainOf({ messenger: proven({ address: "0x6" }) })],
];

describe("an audit", () => {
  it("bounds the wait by the expiry and three graces, however many operations are ahead", () => {
    expect(findingsOf(chainOf({}))).to.eql([]);
    expect(worstWaitOf(chainOf({}))).to.eql({ ahead: 8, seconds: 1300, provingTimes: 3 });
    expect(worstWaitOf(chainOf({}, { totalOperations: 20_162 })).seconds).to.equal(1300);
  });

  it("adds two hours for the checkpoint on a Gateway", () => {
    expect(worstWaitOf(onGateway({})).seconds).to.equal(1300 + 7200);
  });

  it("gives no wait for release 2's hatch with a quota that a Gateway's transaction cannot hold", () => {
    const codesOf = (hatch) => findingsOf(onGateway({ hatch })).map(({ code, defeats }) => [code, defeats]);
    expect(codesOf({ ...older, quota: 2801 })).to.deep.include(["quota_too_large", true]);
    expect(codesOf({ ...older, quota: 2800 })).to.eql([["older_hatch", false]]);
    expect(codesOf({ ...hatch, quota: 3500 })).to.eql([]);
  });

  it("finds a linked relayer while the settlement is l1, also as a risk to a bridge, and gives a bound", () => {
    const chain = chainOf({ messenger: { relayers: [] } });
    expect(findingsOf(chain).map(({ code }) => code)).to.have.members(["trusted_relayer", "bridge_trusts_relayer"]);
    expect(worstWaitOf(chain)).not.to.equal(undefined);
  });

  for (const [code, defeats, chain] of CASES) {
    it(`finds ${code} while the settlement is ${chain.settlement}, and gives ${defeats ? "no" : "a"} bound`, () => {
      expect(findingsOf(chain).map((finding) => [finding.code, finding.defeats])).to.eql([[code, defeats]]);
      expect(worstWaitOf(chain) === undefined).to.equal(defeats);
    });
  }

  for (const [what, messenger, codes] of [
    ["nothing", proven(outbox), []],
    ["another twin", proven(outbox, { twin: "0xc" }), ["wrong_twin"]],
    ["a twin on another chain", proven(outbox, { twinChainId: 506 }), ["wrong_twin"]],
    ["the other layer's anchor", proven(buffer), ["wrong_anchor"]],
    ["another chain's anchor", proven({ kind: "op-dispute-game", gatewayChainId: 10 }), ["wrong_anchor"]],
  ]) {
    it(`finds ${what} wrong with a proven messenger, which matters once the chain is away`, () => {
      const defeating = (settlement) => findingsOf(linkedBy(messenger, settlement)).filter(({ defeats }) => defeats);
      expect(defeating("gateway").map(({ code }) => code)).to.eql([...codes, "messenger_unread"]);
      expect(defeating("l1")).to.eql([]);
    });
  }
});
