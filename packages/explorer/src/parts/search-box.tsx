import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { links } from "../model/route.ts";

export function SearchBox({ chain }: { chain?: number }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", focusOnSlash);
    return () => removeEventListener("keydown", focusOnSlash);
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    if (field.value.trim()) location.hash = links.search(chain, field.value.trim());
    field.value = "";
  };
  return (
    <search class="search">
      <form onSubmit={submit}>
        <input
          ref={input}
          type="search"
          aria-label={chain === undefined ? "Search all chains" : `Search chain ${chain}`}
          placeholder="Index, hash, transaction or address"
          autocomplete="off"
          spellcheck={false}
        />
        <kbd>/</kbd>
      </form>
    </search>
  );
}
