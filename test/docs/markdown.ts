import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const manualPages = () =>
  [...readdirSync(ROOT), ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
    /^(README|docs\/.*)\.md$/.test(path),
  );

export const readText = (path) => readFileSync(join(ROOT, path), "utf8");

/** Every token of the text in reading order, nested ones too. */
export function tokensOf(text) {
  const tokens = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return tokens;
}

const MARK = /^<!-- (?:(run)(?:: (.+))?|(save|excerpt|not run): (.+)) -->\s*$/;
const PICTURES = ["text", "mermaid"];

/**
 * The code blocks, as `{ action, argument, code }`. A comment on the line before each says what tests do with it:
 *
 *     <!-- run -->  or  <!-- run: TEXT -->   run it in the page's shell; it must succeed, and print TEXT
 *     <!-- save: FILE -->                    write it to FILE in the page's folder
 *     <!-- excerpt: PATH -->                 it stands in that file of the repository, indentation aside
 *     <!-- not run: REASON -->
 *
 * Only `text` and `mermaid` blocks need none.
 */
export function blocksOf(text) {
  const tokens = tokensOf(text).filter(({ type }) => type !== "space");
  return tokens.flatMap(({ type, lang, text: code }, position) => {
    if (type !== "code") return [];
    const [action, argument] =
      MARK.exec(tokens[position - 1]?.raw)
        ?.slice(1)
        .filter(Boolean) ?? [];
    if (action) return [{ action, argument, code }];
    if (PICTURES.includes(lang)) return [];
    throw new Error(`This block has no mark; test/docs/markdown.ts lists them.\n${code}`);
  });
}
