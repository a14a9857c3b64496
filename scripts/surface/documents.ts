import { readFileSync } from "node:fs";
import { describeCommands } from "./commands.ts";
import { describeContracts } from "./contracts.ts";
import { describeExports } from "./exports.ts";
import { describeHttp } from "./http.ts";
import { describeLimits } from "./limits.ts";
import { describeMetrics } from "./metrics.ts";

export const REPORT = "test/surface/report.md";
export const PAGES = ["docs/reference.md", "docs/http-api.md"];

const HEADER = `# The public surface

Written by \`./run surface\`, and compared by the tests. Lines may be added. One that changes or goes can break a user.
`;

/** By path, the report and the manual's pages as the source says that they should be. */
export async function surfaceDocuments(): Promise<Map<string, string>> {
  const parts = [
    describeExports(),
    describeContracts(),
    await describeCommands(),
    await describeHttp(),
    describeMetrics(),
    describeLimits(),
  ];
  const documents = new Map([[REPORT, [HEADER, ...parts.flatMap(({ report }) => report)].join("\n")]]);
  for (const path of PAGES) documents.set(path, readFileSync(path, "utf8"));
  for (const [name, table] of parts.flatMap(({ tables }) => Object.entries(tables))) {
    const start = `<!-- ./run surface: ${name} -->`;
    const [path, text] = [...documents].find(([, text]) => text.includes(start)) ?? [];
    if (!path || !text) throw new Error(`Neither ${PAGES.join(" nor ")} has the line ${start}.`);
    const from = text.indexOf(start) + start.length;
    documents.set(path, `${text.slice(0, from)}\n${table}\n${text.slice(text.indexOf("<!-- end -->", from))}`);
  }
  return documents;
}
