/** Answers a query as the API does, from operations that are sorted by index. */
export function pageOf(stored, { from = 0, to = Infinity, limit, order = "desc" }) {
  const matches = stored.filter(({ index }) => index >= from && index < to);
  const operations = (order === "desc" ? matches.reverse() : matches).slice(0, limit);
  if (operations.length < limit) return { operations };
  return { operations, next: operations.at(-1).index + (order === "desc" ? 0 : 1) };
}
