import { installHatch, passTime } from "../../support/hatch.ts";
import { until } from "../../support/until.ts";

export const DAY = 86_400;

/** Reports a requested operation, with the prover's proof. */
export async function report(hatch, prover, { index, operation }) {
  const proof = await until(() => prover.client.proof(270, { from: index, to: index + 1 }));
  await hatch.write("report", [index, operation, proof]);
}

/** Installs a hatch and lets a report of the operation run out. It is then `open` away from being open. */
export async function overdue({ node, rollup }, prover, requested, settings) {
  const hatch = await installHatch(node, rollup, settings);
  await passTime(node, DAY);
  await report(hatch, prover, requested);
  await passTime(node, DAY);
  return hatch;
}

/** Waits until the status of L1's hatch has these fields, and returns it. */
export function hatchBecomes(prover, wanted) {
  return until(async () => {
    const [hatch] = (await prover.status()).hatches ?? [];
    if (Object.entries(wanted).every(([name, value]) => hatch?.[name] === value)) return hatch ?? true;
    throw new Error(`Last seen: ${JSON.stringify(hatch)}`);
  });
}
