import { createParser } from "eventsource-parser";
import { ProverApiError } from "./api-error.ts";
import type { ChainEvent } from "./types.ts";
import { sleep } from "./waiting/abort.ts";

export interface EventOptions {
  /** The `id` of the last event handled. `"0"` starts at the oldest stored event; without it, only new ones come. */
  lastEventId?: string;
  /** Ends the iteration. */
  signal?: AbortSignal;
  /** Told whenever the connection opens or breaks. */
  onConnection?: (connected: boolean) => void;
}

type Connect = (lastEventId: string | undefined, signal: AbortSignal) => Promise<Response>;

/** The server sends a heartbeat every 5 s, so this much silence means a dead connection. */
const SILENCE_MS = 20_000;

/** A refusal that asking again would not change. A proxy's timeout and rate limit pass. */
function isFinal(status: number): boolean {
  return status >= 400 && status < 500 && status !== 408 && status !== 429;
}

export async function* streamEvents(connect: Connect, options: EventOptions): AsyncGenerator<ChainEvent, void> {
  let lastEventId = options.lastEventId;
  for (let failures = 0; !options.signal?.aborted; failures++) {
    const connection = new AbortController();
    const close = (): void => connection.abort();
    options.signal?.addEventListener("abort", close);
    const unlessSilent = <T>(work: Promise<T>): Promise<T> => {
      const timer = setTimeout(close, SILENCE_MS);
      return work.finally(() => clearTimeout(timer));
    };
    try {
      const response = await unlessSilent(connect(lastEventId, connection.signal));
      const reader = (response.body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
      const messages: { id?: string; event?: string; data: string }[] = [];
      const parser = createParser({ onEvent: (message) => messages.push(message) });
      for (let chunk = await unlessSilent(reader.read()); !chunk.done; chunk = await unlessSilent(reader.read())) {
        parser.feed(chunk.value);
        for (const message of messages.splice(0)) {
          if (options.signal?.aborted) return;
          lastEventId = message.id ?? lastEventId;
          failures = 0;
          // `open` tells where the stream starts, so that a break before the first event leaves no gap.
          if (message.event === "open") options.onConnection?.(true);
          else yield JSON.parse(message.data) as ChainEvent;
        }
      }
    } catch (error) {
      if (error instanceof ProverApiError && isFinal(error.status)) throw error;
    } finally {
      options.signal?.removeEventListener("abort", close);
      close();
    }
    if (options.signal?.aborted) return;
    options.onConnection?.(false);
    await sleep(Math.min(2000, 100 * 2 ** failures), options.signal);
  }
}
