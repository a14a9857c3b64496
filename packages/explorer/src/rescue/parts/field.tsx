import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  hint?: string;
  /** Shown in place of the hint. */
  fault?: string;
  value: string;
  onInput: (text: string) => void;
}

export function Field({ label, hint, fault, value, onInput }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-note`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <small id={`${id}-note`} class={fault ? "fault" : "quiet"}>
        {fault ?? hint}
      </small>
    </div>
  );
}
