import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStale } from "../data/freshness.ts";
import { useVisible } from "../data/use-page.ts";
import { Notice } from "./panels.tsx";

/** A tab that comes back is stale until its first answer, which is no cause for alarm. */
const GRACE_MS = 1000;

function Disconnected(): VNode | null {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;
  return (
    <Notice tone="warn" title="Disconnected">
      The prover does not answer, so what you see may be out of date. This page reconnects by itself.
    </Notice>
  );
}

/** For notices that come and go. It ends the page and sticks to the window's bottom, so that nothing jumps for them. */
export function Dock({ children }: { children?: ComponentChildren }): VNode {
  const [stale, visible] = [useStale(), useVisible()];
  return (
    <div class="dock">
      {stale && visible && <Disconnected />}
      {children}
    </div>
  );
}
