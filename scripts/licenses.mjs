import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** The notices of the third-party packages in an esbuild bundle, as Markdown. */
export async function licensesOf(root, metafile, bundle) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [];
  for (const folder of [...folders].map((path) => join(root, path))) {
    const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    notices.push(`## ${name} ${version} (${license})\n\n${file ? await readFile(join(folder, file), "utf8") : ""}`);
  }
  return `# Packages bundled into ${bundle}\n\n${notices.sort().join("\n")}`;
}
