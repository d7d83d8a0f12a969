import { preferences } from "./preferences";
import { chinese } from "./zh-cn";

/** The English text is the key, so the type checker refuses one that has no translation. */
export type Phrase = keyof typeof chinese;

export function isChinese(): boolean {
  return preferences.value.language === "zh-CN";
}

/** The text with each `{name}` filled in. */
export function fill(text: string, values: Record<string, string | number | undefined>): string {
  return text.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}

/** The phrase in the user's language, with each `{name}` filled in. */
export function t(phrase: Phrase, values: Record<string, string | number> = {}): string {
  return fill(isChinese() ? chinese[phrase] : phrase, values);
}

export function formatCount(count: number): string {
  return count.toLocaleString(preferences.value.language);
}

/** The server's messages start in lower case and end with no stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
