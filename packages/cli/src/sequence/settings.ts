import { MAX_BATCH_OPERATIONS } from "@priority-tree/client";
import { sequencerDefaults } from "@priority-tree/sequencer";
import { proverSettings } from "../inspect/prover.ts";
import { logSettings } from "../service/settings.ts";
import { tokenSettings } from "../service/token.ts";
import { always, type Settings } from "../settings/setting.ts";
import { required } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

const firstBatch: parse.Parser<number | "next"> = (text) => {
  if (/^\d/.test(text)) return parse.integer(1)(text);
  if (text.toLowerCase() === "next") return "next";
  throw new parse.BadValue("a batch's number, or next");
};

/** These pass to `runSequencer` under their own names. */
export const sequencerSettings = {
  chain: required({ ...proverSettings.chain, about: "the L2 chain id", parse: parse.integer(1) }),
  firstBatch: {
    about: "where a new journal starts: L2 has run all batches before this one; by default after L2's head, or at 1",
    value: "number|next",
    parse: firstBatch,
  },
  batchSize: {
    about: `the most operations in a batch; ${sequencerDefaults.batchSize} by default`,
    value: "number",
    parse: parse.integer(1, MAX_BATCH_OPERATIONS.l1),
    env: true,
  },
  interval: {
    about: `between rounds while there is nothing to do; ${sequencerDefaults.interval} by default`,
    value: "ms",
    parse: parse.duration("ms"),
    env: true,
  },
  emptyBatchAfter: {
    about: "seal a batch with no operations after so long without one; never by default",
    value: "ms",
    parse: parse.duration("ms"),
    env: true,
  },
  proofConcurrency: {
    about: `posts to /prove at once; ${sequencerDefaults.proofConcurrency} by default`,
    value: "number",
    parse: parse.integer(1),
    env: true,
  },
  proofTimeout: {
    about: "end a post to /prove after so long, and make another; never by default",
    value: "ms",
    parse: parse.duration("ms"),
    env: true,
  },
} as const satisfies Settings;

export const sequenceSettings = {
  proverUrl: proverSettings.proverUrl,
  l2Url: {
    about: "the server of your L2, which answers the posts",
    value: "url",
    parse: parse.httpUrl,
    secret: true,
    env: true,
    required: true,
  },
  journal: {
    about: "the SQLite file for batches and proofs, which is made if it is missing",
    value: "file",
    parse: parse.text,
    isPath: always,
    env: true,
    required: true,
  },
  ...sequencerSettings,
  ...tokenSettings,
  ...logSettings,
} as const satisfies Settings;
