import { useEffect, useState } from "preact/hooks";
import { asProblem } from "../lib/api";
import { t } from "../lib/i18n";
import { useGroupNames, useSettled } from "../lib/loading";
import { place, setFilters } from "../lib/router";
import { fromTimeInput, toTimeInput } from "../lib/time";
import { Icon, type IconName } from "./icon";
import type { WithChildren } from "./layout";
import { toast } from "./toasts";

/** Runs one piece of work at a time, and shows its failure. */
function useWork(): [boolean, (work: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  const start = async (work: () => unknown) => {
    setBusy(true);
    try {
      await work();
    } catch (error) {
      toast(asProblem(error).message, "bad");
    }
    setBusy(false);
  };
  return [busy, (work) => void (busy || start(work))];
}

interface ButtonProps extends WithChildren {
  onClick: () => unknown;
  icon?: IconName;
  kind?: "primary" | "danger" | "plain";
  /** For a button that shows only its icon. */
  label?: string;
}

export function Button({ onClick, icon, kind, label, children }: ButtonProps) {
  const [busy, start] = useWork();
  return (
    <button
      type="button"
      class={`button ${kind ?? ""}`}
      aria-busy={busy}
      aria-label={label}
      title={label}
      onClick={() => start(onClick)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Switch({
  on,
  label,
  onChange,
}: {
  on: boolean;
  label: string;
  onChange: (on: boolean) => unknown;
}) {
  const [busy, start] = useWork();
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      aria-busy={busy}
      aria-label={label}
      title={label}
      onClick={() => start(() => onChange(!on))}
    />
  );
}

export type Options<Value extends string = string> = readonly (readonly [value: Value, title: string])[];

export const plainOptions = (values: readonly string[]): Options => values.map((value) => [value, value]);

interface ChoiceProps<Value extends string> {
  value: Value;
  options: Options<Value>;
  onChange: (value: Value) => void;
  label?: string;
  id?: string;
}

export function Segments<Value extends string>({ value, options, onChange, label }: ChoiceProps<Value>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([option, title]) => (
        <button type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {title}
        </button>
      ))}
    </div>
  );
}

export function Select<Value extends string>({ value, options, onChange, label, id }: ChoiceProps<Value>) {
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Value)}
    >
      {options.map(([option, title]) => (
        <option key={option} value={option}>
          {title}
        </option>
      ))}
      {!options.some(([option]) => option === value) && <option value={value}>{value}</option>}
    </select>
  );
}

// Filters are kept in the URL, under `name`.

export function ChoiceFilter({ name, all, options }: { name: string; all: string; options: Options }) {
  return (
    <Select
      label={all}
      value={place.value.query[name] ?? ""}
      options={[["", all], ...options]}
      onChange={(value) => setFilters({ [name]: value })}
    />
  );
}

export function GroupFilter() {
  return <ChoiceFilter name="group" all={t("All groups")} options={plainOptions(useGroupNames())} />;
}

export function TextFilter({ name, label }: { name: string; label: string }) {
  const kept = place.value.query[name] ?? "";
  const [typed, setTyped] = useState(kept);
  const settled = useSettled(typed);
  useEffect(() => setTyped((before) => (before.trim() === kept ? before : kept)), [kept]);
  useEffect(() => {
    if (settled.trim() !== kept) {
      setFilters({ [name]: settled.trim() });
    }
  }, [settled]);
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
    />
  );
}

export function TimeFilter({ name, label }: { name: string; label: string }) {
  return (
    <label class="row unbroken note">
      {label}
      <input
        type="datetime-local"
        step={1}
        value={toTimeInput(place.value.query[name])}
        onChange={(event) => setFilters({ [name]: fromTimeInput(event.currentTarget.value) })}
      />
    </label>
  );
}
