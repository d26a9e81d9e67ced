import { computed } from "@preact/signals";
import { stored } from "./stored";

export type Language = "en" | "zh";

const chosen = stored<Language | null>("language", null, (value) => value === "en" || value === "zh");

export const language = computed<Language>(() => chosen.value ?? (navigator.language.startsWith("zh") ? "zh" : "en"));
/** For `Intl`, speech and `lang`. */
export const locale = computed(() => (language.value === "zh" ? "zh-CN" : "en"));

export function switchLanguage() {
  chosen.value = language.value === "en" ? "zh" : "en";
}

/** A page's words. The Chinese must have the shape of the English, and a component that calls the result follows. */
export function messages<T>(en: T, zh: NoInfer<T>): () => T {
  return () => (language.value === "zh" ? zh : en);
}
