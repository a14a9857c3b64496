// The container: the line "priority-tree snapshot VERSION", then gzipped lines of JSON, then the SHA-256 of both.
import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { describe, ProverError, redacted } from "@priority-tree/rpc";

/** Rises with each change to the container, or to the rows that it holds. */
export const VERSION = 3;
const HEADER = /^priority-tree snapshot (\d{1,9})\n/;
const HEADER_BYTES = 40;
const CHECKSUM_BYTES = 32;
const NEWLINE = 0x0a;

/** Returns the file's size. It appears under `path` only once it is whole and on disk. */
export async function writeSnapshotFile(path: string, entries: AsyncIterable<unknown>): Promise<number> {
  await refuseToReplace(path);
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    // It holds signed transactions, which whoever reads them can send.
    const size = await withFile(await open(partial, "wx", 0o600), (file) => fill(file, entries));
    await rename(partial, path);
    if (process.platform !== "win32") await withFile(await open(dirname(path)), (folder) => folder.sync());
    return size;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new ProverError(
      `The snapshot ${path} cannot be written (${describe(error)}). Check its folder, and the disk's free space.`,
      { cause: redacted(error) },
    );
  }
}

async function fill(file: FileHandle, entries: AsyncIterable<unknown>): Promise<number> {
  const checksum = createHash("sha256");
  const append = (bytes: Buffer): Promise<void> => {
    checksum.update(bytes);
    return file.appendFile(bytes);
  };
  async function* lines(): AsyncGenerator<string> {
    for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
  }
  await append(Buffer.from(`priority-tree snapshot ${VERSION}\n`));
  // Hashes do not compress, so a higher level only costs time.
  await pipeline(
    Readable.from(lines(), { objectMode: false }),
    createGzip({ level: 1, chunkSize: 2 ** 18 }),
    async (chunks) => {
      for await (const chunk of chunks) await append(chunk);
    },
  );
  await file.appendFile(checksum.digest());
  await file.sync();
  return (await file.stat()).size;
}

/** An older snapshot may be replaced. Any other file was named by mistake, and could be the database itself. */
async function refuseToReplace(path: string): Promise<void> {
  const file = await open(path).catch(() => undefined);
  if (!file) return;
  const replaceable = await withFile(file, async () => {
    const stats = await file.stat();
    return stats.isFile() && (stats.size === 0 || HEADER.test(await readStart(file)));
  });
  if (!replaceable) throw new ProverError(`${path} exists, and is not a snapshot. Name another file.`);
}

/** Checks the whole file, and only then lets `work` read its entries, once. */
export async function readSnapshotFile<T>(
  path: string,
  work: (entries: AsyncIterable<unknown>) => Promise<T>,
): Promise<T> {
  const file = await open(path).catch((error) => {
    throw new ProverError(`The snapshot ${path} cannot be read (${describe(error)}). Check the path.`, {
      cause: redacted(error),
    });
  });
  return withFile(file, async () => work(parseLines(file, await verify(file, path))));
}

/** Returns where the entries lie. */
async function verify(file: FileHandle, path: string): Promise<{ start: number; end: number }> {
  const stats = await file.stat();
  const header = stats.isFile() ? HEADER.exec(await readStart(file)) : null;
  if (!header) throw new ProverError(`${path} is not a snapshot. Name a file from "priority-tree snapshot export".`);
  if (Number(header[1]) > VERSION) {
    throw new ProverError(
      `The snapshot ${path} has format ${header[1]}, and this release reads up to ${VERSION}. Upgrade priority-tree.`,
    );
  }
  const body = { start: header[0].length, end: Math.max(0, stats.size - CHECKSUM_BYTES) };
  const checksum = createHash("sha256");
  for await (const chunk of readRange(file, 0, body.end)) checksum.update(chunk);
  const { buffer: stated } = await file.read(Buffer.alloc(CHECKSUM_BYTES), 0, CHECKSUM_BYTES, body.end);
  if (!checksum.digest().equals(stated)) {
    throw new ProverError(
      `The snapshot ${path} is damaged or cut short: its checksum is wrong. Copy or export it again.`,
    );
  }
  return body;
}

/** `readline` would read ahead of a slow consumer, by up to a thousand of these long lines. */
async function* parseLines(file: FileHandle, { start, end }: { start: number; end: number }): AsyncGenerator<unknown> {
  const text = new PassThrough();
  // A failure reaches the loop below, since the pipeline destroys `text` with it.
  pipeline(readRange(file, start, end), createGunzip({ chunkSize: 2 ** 18 }), text).catch(() => {});
  let parts: Buffer[] = [];
  for await (let chunk of text as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE)) {
      yield JSON.parse(Buffer.concat([...parts, chunk.subarray(0, at)]).toString());
      [parts, chunk] = [[], chunk.subarray(at + 1)];
    }
    parts.push(chunk);
  }
}

async function* readRange(file: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  if (start < end) yield* file.createReadStream({ start, end: end - 1, autoClose: false });
}

async function readStart(file: FileHandle): Promise<string> {
  return (await file.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0)).buffer.toString("latin1");
}

async function withFile<T>(file: FileHandle, work: (file: FileHandle) => Promise<T>): Promise<T> {
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}
