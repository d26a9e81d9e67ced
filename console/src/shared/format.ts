import { locale } from "./i18n";

export function formatNumber(value: number, maximumFractionDigits = 0): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits });
}

export function formatMs(ms: number): string {
  return ms >= 1000 ? `${formatNumber(ms / 1000, 2)} s` : `${formatNumber(ms, ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms`;
}

/** The time alone if it is today. Text that is no date comes back as it is. */
export function formatTime(at: string | number): string {
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return String(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale.value, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}
