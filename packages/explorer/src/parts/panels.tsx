import type { ComponentChildren, VNode } from "preact";
import { hasCode, wordsFor } from "../data/prover.ts";
import type { Tone } from "../model/health.ts";

interface Titled {
  title: string;
  children?: ComponentChildren;
}

export function Card({ title, aside, children }: Titled & { aside?: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Notice({ tone, title, children }: Titled & { tone: Tone }): VNode {
  return (
    <div class={`notice is-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <strong>{title}</strong> <span>{children}</span>
    </div>
  );
}

export function Empty({ title, children }: Titled): VNode {
  return (
    <div class="empty" role="status">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

/** Stands in for something that has not loaded, and says why. */
export function Missing({ what, error }: { what: string; error?: Error }): VNode {
  if (!error) return <Empty title={`Loading ${what}…`} />;
  if (hasCode(error, "not_found")) return <Empty title="Not found">{error.message}</Empty>;
  if (hasCode(error, "gone")) return <Empty title="Not in this prover's store">{error.message}</Empty>;
  return <Empty title={`Could not load ${what}`}>{wordsFor(error)}</Empty>;
}

interface Step {
  label: string;
  href?: string;
}

/** Links to the neighbours. One without an address is shown, but off. */
export function Pager({ steps }: { steps: Step[] }): VNode {
  return (
    <nav class="actions" aria-label="Neighbours">
      {steps.map(({ label, href }) => (
        <a key={label} class="button" href={href} aria-disabled={!href}>
          {label}
        </a>
      ))}
    </nav>
  );
}
