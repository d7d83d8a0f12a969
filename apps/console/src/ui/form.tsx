import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../lib/api";
import { sentence } from "../lib/i18n";
import { Notice, type WithChildren } from "./layout";

const Refusal = createContext<Problem | undefined>(undefined);

interface FormProps {
  onSubmit: () => Promise<unknown>;
  class?: string;
  children: (busy: boolean) => ComponentChildren;
}

/** Shows a refusal beside the field that it names, or else above all the fields. */
export function Form({ onSubmit, class: kind = "", children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const [unplaced, setUnplaced] = useState(false);

  useLayoutEffect(() => {
    const field = form.current?.querySelector(".field.refused");
    setUnplaced(!field);
    field?.closest("details")?.setAttribute("open", "");
    field?.querySelector<HTMLElement>("input, textarea, select")?.focus();
  }, [problem]);
  useEffect(
    () => form.current?.querySelector(":scope > .notice")?.scrollIntoView({ block: "nearest" }),
    [problem, unplaced],
  );

  const submit = async () => {
    setBusy(true);
    setProblem(await onSubmit().then(() => undefined, asProblem));
    setBusy(false);
  };
  return (
    <form
      ref={form}
      class={`stack ${kind}`}
      onSubmit={(event) => {
        event.preventDefault();
        void (busy || submit());
      }}
    >
      {problem && unplaced && (
        <Notice tone="bad">
          {problem.field && <code>{problem.field}: </code>}
          {sentence(problem.message)}
        </Notice>
      )}
      <Refusal.Provider value={problem}>{children(busy)}</Refusal.Provider>
    </form>
  );
}

export function Submit({ busy, danger, children }: WithChildren & { busy: boolean; danger?: boolean }) {
  return (
    <button type="submit" class={`button primary ${danger ? "danger" : ""}`} aria-busy={busy}>
      {children}
    </button>
  );
}

export interface FieldProps {
  /** The API's name for it. */
  name: string;
  label: string;
  hint?: string;
  /** Takes the whole width of a grid of fields. */
  whole?: boolean;
}

export interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

export function Field({
  name,
  label,
  hint,
  whole,
  children,
}: FieldProps & { children: (control: ControlProps) => ComponentChildren }) {
  const id = useId();
  const problem = useContext(Refusal);
  const refused =
    problem !== undefined && [".", "["].some((mark) => `${problem.field}.`.startsWith(name + mark));
  return (
    <div class={`field ${whole ? "whole" : ""} ${refused ? "refused" : ""}`}>
      <label for={id}>{label}</label>
      {children({ id, "aria-invalid": refused, "aria-describedby": `${id}-hint` })}
      <small id={`${id}-hint`} role={refused ? "alert" : undefined}>
        {refused ? sentence(problem.message) : hint}
      </small>
    </div>
  );
}

interface TextFieldProps extends FieldProps {
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  required?: boolean;
  readOnly?: boolean;
  mono?: boolean;
  /** More than one line. */
  rows?: number;
  type?: "password" | "datetime-local";
  autocomplete?: string;
  suggestions?: readonly string[];
}

export function TextField({
  value,
  onChange,
  placeholder,
  required,
  readOnly,
  mono,
  rows,
  type,
  autocomplete,
  suggestions,
  ...field
}: TextFieldProps) {
  const shared = {
    value,
    placeholder,
    required,
    readOnly,
    spellcheck: false,
    class: mono ? "mono" : undefined,
    autocomplete: autocomplete ?? "off",
  };
  return (
    <Field {...field}>
      {(control) =>
        rows ? (
          <textarea
            {...control}
            {...shared}
            rows={rows}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        ) : (
          <>
            <input
              {...control}
              {...shared}
              type={(type ?? "text") as "text"}
              step={type === "datetime-local" ? 1 : undefined}
              list={suggestions && `${control.id}-list`}
              onInput={(event) => onChange(event.currentTarget.value)}
            />
            {suggestions && (
              <datalist id={`${control.id}-list`}>
                {suggestions.map((text) => (
                  <option value={text} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

export function Check({
  checked,
  onChange,
  children,
}: WithChildren & { checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
