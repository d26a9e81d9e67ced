import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { language } from "../../shared/i18n";
import { isText, stored } from "../../shared/stored";
import { identity } from "../vehicle";
import { announcement, KEPT, PLACE, turns } from "./conversation";
import { speak } from "./speech";

export type Told = Api["Notice"] & { afterTurn?: string };

const WAIT_MS = 20_000;

const areTold = (value: unknown) => Array.isArray(value) && value.every((notice) => Array.isArray(notice?.items));
/** What the car said first, each with the turn that it followed. */
export const notices = stored<Told[]>(`${PLACE}.notices`, [], areTold, "sessionStorage");
const cursor = stored(`${PLACE}.cursor`, "", isText, "sessionStorage");

export function forgetNotices() {
  notices.value = [];
  cursor.value = "";
}

/** After a failure a poll does not wait, so that the recovery shows at once. */
let isHealthy = false;

/** One long poll. The server keeps what comes between two. */
export async function pollNotices(signal: AbortSignal) {
  const tongue = language.peek();
  const query = { ...identity, after: cursor.value, wait_ms: isHealthy ? WAIT_MS : 0, language: tongue };
  isHealthy = false;
  const mail = await api<Api["Notices"]>("/api/v1/notices", { query, signal });
  isHealthy = true;
  cursor.value = mail.cursor;
  const fresh = mail.notices.filter(({ id }) => !notices.value.some((told) => told.id === id));
  if (fresh.length === 0) return;
  const afterTurn = turns.value.at(-1)?.id;
  notices.value = [...notices.value, ...fresh.map((notice) => ({ ...notice, afterTurn }))].slice(-KEPT);
  const text = fresh.map((notice) => notice.text).join(" ");
  announcement.value = text;
  speak(text, tongue);
}
