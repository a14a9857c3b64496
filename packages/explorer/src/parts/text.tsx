// Small pieces of text. Everything is rendered as text nodes, never as markup.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useNow } from "../data/use-clock.ts";
import { formatDuration, formatTime, shortenHex } from "../model/format.ts";

export const NONE = "–";

/** `kind` is a status or a tone, and picks the colour. The label says the same in words. */
export function Badge({ kind, label }: { kind: string; label?: string }): VNode {
  return <span class={`badge is-${kind}`}>{label ?? kind.charAt(0).toUpperCase() + kind.slice(1)}</span>;
}

export function ShortHex({ value, href }: { value?: string; href?: string }): VNode {
  const Tag = value && href ? "a" : "span";
  return (
    <Tag class="mono quiet" href={value && href} title={value}>
      {value ? shortenHex(value) : NONE}
    </Tag>
  );
}

interface CopyableProps {
  value: string;
  href?: string;
  /** How the value is shown, if not as plain text. */
  children?: ComponentChildren;
}

export function Copyable({ value, href, children = value }: CopyableProps): VNode {
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(value);
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return (
    <span class="copyable">
      <code>{href ? <a href={href}>{children}</a> : children}</code>
      {/* Plain HTTP on another host has no clipboard. */}
      {navigator.clipboard && (
        <button type="button" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      )}
    </span>
  );
}

/** A browser would break a line inside a flag, after either of its hyphens. */
export function CopyableCommand({ line }: { line: string }): VNode {
  return (
    <Copyable value={line}>
      {line.split(/(--\S+)/).map((part, at) => (
        <span key={at} class={at % 2 ? "flag" : undefined}>
          {part}
        </span>
      ))}
    </Copyable>
  );
}

/** The time since `time`, counting. It goes by L1's clock, unless `now` gives another's. */
export function Age({ time, now, suffix = "" }: { time?: number; now?: number; suffix?: string }): VNode {
  const l1Now = useNow();
  if (time === undefined) return <span class="quiet">{NONE}</span>;
  return <time title={formatTime(time)}>{formatDuration((now ?? l1Now) - time) + suffix}</time>;
}

/** Labels with their values. One without a value is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, value]) => value !== undefined)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Shows a value that the API may leave out. */
export function optional<T>(value: T | undefined, show: (value: T) => ComponentChildren): ComponentChildren {
  return value === undefined ? undefined : show(value);
}
