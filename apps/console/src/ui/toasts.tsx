import { Cell, useCell } from "../lib/cell";
import { sentence } from "../lib/i18n";

interface Toast {
  text: string;
  tone: "good" | "bad";
}

const toasts = new Cell<Toast[]>([]);

export function toast(text: string, tone: Toast["tone"] = "good"): void {
  const shown = { text, tone };
  toasts.set([...toasts.value.slice(-3), shown]);
  setTimeout(
    () => toasts.set(toasts.value.filter((other) => other !== shown)),
    tone === "bad" ? 10_000 : 3500,
  );
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {useCell(toasts).map(({ text, tone }) => (
        <div class={`toast ${tone}`}>{sentence(text)}</div>
      ))}
    </div>
  );
}
