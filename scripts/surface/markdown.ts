export const code = (text: string | number): string => `\`${text}\``;

export const codes = (texts: readonly string[]): string => texts.map(code).join(", ");

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

export function section(title: string, lines: string[], language = "text"): string {
  return `## ${title}\n\n\`\`\`${language}\n${lines.join("\n")}\n\`\`\`\n`;
}

/** What one part of the surface adds to the report, and the tables that it gives the manual, by name. */
export interface Part {
  report: string[];
  tables: Record<string, string>;
}
