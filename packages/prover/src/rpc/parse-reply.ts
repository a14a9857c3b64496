/** V8 keeps a string of 128 KB or more outside the young generation, where each one hastens a full collection. */
const PIECE_BYTES = 60_000;
const BETWEEN_OBJECTS = "},{";
/** Unlike `toString`, it drops a byte order mark. */
const utf8 = new TextDecoder();

export interface NodeError {
  code?: number;
  message?: string;
  data?: unknown;
}

interface Reply {
  result?: unknown;
  error?: NodeError;
}

/** What `JSON.parse` gives, or an empty reply for what is no JSON. */
export function parseReply(bytes: Buffer): Reply {
  return attempt(() => parseInPieces(bytes)) ?? attempt(() => JSON.parse(utf8.decode(bytes))) ?? {};
}

function attempt(parse: () => Reply | undefined): Reply | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Cuts a long list of logs between its items. A cut in a string or an inner list leaves a piece that does not parse. */
function parseInPieces(bytes: Buffer): Reply | undefined {
  const nextCut = (last: number): number => bytes.indexOf(BETWEEN_OBJECTS, last + PIECE_BYTES);
  let cut = nextCut(0);
  if (cut < 0) return undefined;
  const head = JSON.parse(`${bytes.toString("utf8", 0, cut + 1)}]}`);
  if (Object.keys(head).at(-1) !== "result") return undefined;
  const pieces: unknown[][] = [head.result];
  for (let next = nextCut(cut); next >= 0; cut = next, next = nextCut(cut)) {
    pieces.push(JSON.parse(`[${bytes.toString("utf8", cut + 2, next + 1)}]`));
  }
  const tail = JSON.parse(`{"result":[${bytes.toString("utf8", cut + 2)}`);
  return { ...head, ...tail, result: ([] as unknown[]).concat(...pieces, tail.result) };
}
