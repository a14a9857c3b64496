// Assembles the keccak kernel of packages/tree. With --check it only tells whether the committed file is current.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import loadWabt from "wabt";
import { kernelText } from "./kernel/wat.ts";

const OUTPUT = "packages/tree/src/generated/kernel.ts";

async function generate(): Promise<string> {
  const module = (await loadWabt()).parseWat("kernel.wat", kernelText(), { simd: true });
  module.validate();
  const base64 = Buffer.from(module.toBinary({}).buffer).toString("base64");
  return `// Generated from scripts/kernel/wat.ts by \`./run generate:kernel\`. Do not edit.
export const KERNEL_BASE64: string =
  "${base64}";
`;
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const file = new URL(`../${OUTPUT}`, import.meta.url);
const source = await generate();

if (!values.check) {
  writeFileSync(file, source);
  console.log(`Wrote ${OUTPUT}.`);
} else if (existsSync(file) && readFileSync(file, "utf8") === source) {
  console.log(`${OUTPUT} is current.`);
} else {
  console.error(`${OUTPUT} is out of date. Run ./run generate:kernel and commit the result.`);
  process.exitCode = 1;
}
