import { Cell } from "./cell";

export interface Preferences {
  language: "en" | "zh-CN";
  theme: "auto" | "light" | "dark";
  clock: "local" | "utc";
}

const storageKey = "tickring.preferences";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const preferences = new Cell<Preferences>({
  language: navigator.language.startsWith("zh") ? "zh-CN" : "en",
  theme: "auto",
  clock: "local",
  ...(JSON.parse(localStorage.getItem(storageKey) ?? "{}") as Partial<Preferences>),
});

function applyToDocument(): void {
  const { language, theme } = preferences.value;
  document.documentElement.lang = language;
  document.documentElement.dataset.theme =
    theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
}

export function prefer(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.value, ...changes });
  localStorage.setItem(storageKey, JSON.stringify(preferences.value));
}

applyToDocument();
preferences.listen(applyToDocument);
prefersDark.addEventListener("change", () => preferences.set({ ...preferences.value }));
