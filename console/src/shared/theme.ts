import { computed, signal } from "@preact/signals";
import { stored } from "./stored";

export type Theme = "light" | "dark";

const query = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(query.matches);
query.addEventListener("change", () => {
  systemIsDark.value = query.matches;
});
const chosen = stored<Theme | null>("theme", null, (value) => value === "light" || value === "dark");

export const theme = computed<Theme>(() => chosen.value ?? (systemIsDark.value ? "dark" : "light"));

export function switchTheme() {
  chosen.value = theme.value === "light" ? "dark" : "light";
}
