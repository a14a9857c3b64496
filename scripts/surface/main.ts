// Rewrites the report of the public surface, and the manual's tables. Usage: ./run surface
import { writeFileSync } from "node:fs";
import { surfaceDocuments } from "./documents.ts";

for (const [path, text] of await surfaceDocuments()) {
  writeFileSync(path, text);
  console.log(`Wrote ${path}.`);
}
