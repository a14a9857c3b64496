import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type FilterName, type ParsedFilter, textOf } from "../../model/filter.ts";
import { links } from "../../model/route.ts";
import { statuses } from "../../model/wording.ts";

const TEXT_FIELDS: { name: FilterName; label: string; example: string }[] = [
  { name: "sender", label: "Sender", example: "0x…" },
  { name: "target", label: "Target", example: "0x…" },
  { name: "transactionHash", label: "L1 transaction", example: "0x…" },
  { name: "batch", label: "Batch", example: "Any" },
  { name: "to", label: "Below index", example: "Any" },
  { name: "since", label: "Since (UTC)", example: "YYYY-MM-DD hh:mm" },
  { name: "until", label: "Until (UTC)", example: "YYYY-MM-DD hh:mm" },
];

/** The URL is the only state: the form writes to it, and is filled from it. */
export function FilterForm({ chain, parsed }: { chain: number; parsed: ParsedFilter }): VNode {
  const form = useRef<HTMLFormElement>(null);
  const { typed, errors } = parsed;
  const [open, setOpen] = useState(Object.keys(errors).length > 0);
  const count = Object.keys(typed).filter((name) => name !== "alias").length;

  // The fields are uncontrolled, since a live render would otherwise wipe what is being typed.
  useLayoutEffect(() => {
    for (const field of form.current?.querySelectorAll<HTMLInputElement>("[name]") ?? []) {
      field.value = textOf(parsed, field.name as FilterName);
    }
  }, [JSON.stringify(typed)]);

  const apply = (event: Event): void => {
    event.preventDefault();
    const values = [...new FormData(form.current as HTMLFormElement)].map(([name, text]) => [name, `${text}`.trim()]);
    location.hash = links.operations(chain, Object.fromEntries(values));
  };
  return (
    <>
      <button type="button" class="button filters-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
        Filters{count > 0 && ` (${count})`}
      </button>
      <form ref={form} class={open ? "filters open" : "filters"} aria-label="Filters" onSubmit={apply}>
        <label>
          Status
          <select name="status" onChange={apply}>
            <option value="">Any</option>
            {statuses.map((status) => (
              <option key={status}>{status}</option>
            ))}
          </select>
        </label>
        <label>
          On L2
          <select name="result" onChange={apply}>
            <option value="">Any</option>
            <option>failed</option>
          </select>
        </label>
        {TEXT_FIELDS.map(({ name, label, example }) => (
          <label key={name}>
            {label}
            <input
              name={name}
              placeholder={example}
              aria-invalid={name in errors}
              autocomplete="off"
              spellcheck={false}
            />
          </label>
        ))}
        <div class="actions">
          <button type="submit" class="button primary">
            Apply
          </button>
          <a class="button" href={count > 0 ? links.operations(chain) : undefined} aria-disabled={count === 0}>
            Clear
          </a>
        </div>
      </form>
    </>
  );
}
