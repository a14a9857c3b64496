import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";

// The drill's L2 is a file. A batch is a line of words: its operations' hashes, then its commitment. Each word is
// written on its own, so a kill leaves half a batch.

const textOf = (file) => (existsSync(file) ? readFileSync(file, "latin1") : "");

/** The whole batches, as `{ hashes, commitment }`, and whether half of another follows. */
export function readL2(file) {
  const lines = textOf(file).split("\n");
  const torn = lines.pop() !== "";
  const batches = lines.map((line) => line.split(" ")).map((words) => ({ commitment: words.pop(), hashes: words }));
  return { batches, torn };
}

export const runOnL2 = (file, hash) => appendFileSync(file, `${hash} `);

export const sealOnL2 = (file, commitment) => appendFileSync(file, `${commitment}\n`);

export function rollL2Back(file, number) {
  const kept = textOf(file)
    .split("\n")
    .slice(0, -1)
    .slice(0, number - 1);
  if (existsSync(file))
    truncateSync(
      file,
      kept.reduce((bytes, line) => bytes + line.length + 1, 0),
    );
}

/** It differs from one run of an operation to the next, so a result that outlives its batch shows. */
export function resultOf({ index, hash }, commitment) {
  const status = hash.endsWith("0") ? "failed" : "succeeded";
  return { index, status, transactionHash: `${hash.slice(0, 34)}${commitment.slice(34)}` };
}
