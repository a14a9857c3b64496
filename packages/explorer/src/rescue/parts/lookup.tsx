import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fieldsOf, type Link, readFields } from "../model/link.ts";
import { Field } from "./field.tsx";

/** The form that names an inbox and an operation. It starts from the fragment, and shows what is wrong with that. */
export function Lookup({ fragment, onLink }: { fragment: string; onLink: (link: Link) => void }): VNode {
  const [fields, setFields] = useState(() => fieldsOf(fragment));
  const [faults, setFaults] = useState(() => (fields.inbox ? readFields(fields.inbox, fields.subject) : {}));

  function submit(event: Event): void {
    event.preventDefault();
    const read = readFields(fields.inbox, fields.subject);
    setFaults(read);
    if (read.link) onLink(read.link);
  }
  return (
    <form class="card" onSubmit={submit}>
      <Field
        label="Inbox address"
        hint="The rollup's inbox on L1. Take it from a source that you trust."
        fault={faults.inbox}
        value={fields.inbox}
        onInput={(inbox) => setFields((before) => ({ ...before, inbox }))}
      />
      <Field
        label="Transaction hash"
        hint="Of your request or deposit on L1, or the operation's number. Leave it empty to make a request."
        fault={faults.subject}
        value={fields.subject}
        onInput={(subject) => setFields((before) => ({ ...before, subject }))}
      />
      <button type="submit" class="primary">
        Look it up
      </button>
    </form>
  );
}
