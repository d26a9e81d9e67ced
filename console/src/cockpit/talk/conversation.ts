import { computed, signal } from "@preact/signals";
import { ApiError, api, request } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { isText, stored } from "../../shared/stored";
import { identity, refreshVehicle, sensorsSaved, showStateAfterTurn, speaker } from "../vehicle";
import { readEvents } from "./events";
import { speak, stopSpeaking } from "./speech";

export type Reply = Omit<Api["Envelope"], "vehicle_state">;
export type StageName = "plan" | "tools" | "manual" | "llm";

export interface Turn {
  /** Also its idempotency key, so that trying again runs nothing twice. */
  id: string;
  text: string;
  reply?: Reply;
  /** When the confirmation lapses, by this device's clock. */
  deadline?: number;
  vote?: Api["Vote"];
}

/** The turn on its way. */
export interface Progress {
  answer: string;
  stages: StageName[];
}

export const KEPT = 100;
const PATIENCE_MS = 120_000;

/** `crypto.randomUUID` is missing over plain HTTP. */
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
const areTurns = (value: unknown) =>
  Array.isArray(value) && value.every((turn) => isText(turn?.id) && isText(turn.text));

// Each car and speaker has its own conversation in a tab. The 1 is the version of what is kept.
export const PLACE = `conversation.1.${JSON.stringify(identity)}`;
const session = stored(`${PLACE}.session`, newId(), isText, "sessionStorage");
export const turns = stored<Turn[]>(`${PLACE}.turns`, [], areTurns, "sessionStorage");
export const progress = signal<Progress | undefined>(undefined);
export const isBusy = computed(() => progress.value !== undefined);
/** Why the last turn has no reply. */
export const turnProblem = signal<ApiError | undefined>(undefined);
/** For screen readers, which would stutter on a streamed text. */
export const announcement = signal("");

/** A sentence that was spoken while a turn was on its way. */
let interruption = "";

export function updateTurn(id: string, change: Partial<Turn>) {
  turns.value = turns.value.map((turn) => (turn.id === id ? { ...turn, ...change } : turn));
}

/** False if it was not taken, as another turn is on its way. */
export function say(sentence: string): boolean {
  const text = sentence.trim();
  if (!text || isBusy.value) return false;
  const turn = { id: newId(), text };
  turns.value = [...turns.value.slice(1 - KEPT), turn];
  run(turn);
  return true;
}

/** Speaking interrupts: a reply that is still on its way is not read out, and the sentence follows it. */
export function sayAloud(sentence: string) {
  if (!say(sentence)) interruption = sentence;
}

export async function run(turn: Turn, isRetry = false) {
  stopSpeaking();
  turnProblem.value = undefined;
  announcement.value = "";
  progress.value = { answer: "", stages: [] };
  try {
    await sensorsSaved();
    await leaveSessionIfOvertaken();
    await stream(turn);
    // A repeated envelope has the car as it was the first time.
    if (isRetry) await refreshVehicle();
  } catch (error) {
    turnProblem.value = ApiError.from(error);
  }
  progress.value = undefined;
  const next = interruption;
  interruption = "";
  say(next);
}

/**
 * A yes must answer the question that this page shows. If the session has moved on since, as in a duplicated tab, the
 * turn goes to a new session, in which nothing waits.
 */
async function leaveSessionIfOvertaken() {
  const shown = turns.value.findLast((turn) => turn.reply)?.reply;
  if (!shown?.outcome.startsWith("needs_")) return;
  const { messages } = await api<Api["Messages"]>(`/api/v1/sessions/${session.value}/messages`, {
    query: { limit: 1 },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (messages[0]?.trace_id !== shown.trace_id) session.value = newId();
}

async function stream({ id, text }: Turn) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const body: Api["TurnRequest"] = {
    text,
    session_id: session.value,
    seat: speaker.value,
    time_zone: timeZone === "Etc/Unknown" ? undefined : timeZone,
    ...identity,
  };
  const response = await request("/api/v1/chat/stream", {
    query: { stages: true },
    headers: { "Idempotency-Key": id },
    body,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const skew = clockSkew(response);
  let isAnswered = false;
  for await (const event of readEvents(response)) {
    const data = JSON.parse(event.data);
    const { answer = "", stages = [] } = progress.value ?? {};
    if (event.name === "stage") progress.value = { answer, stages: [...stages, data.name] };
    if (event.name === "assistant_delta") progress.value = { answer: answer + data.text, stages };
    if (event.name === "error") throw new ApiError(data.status, data.code, data.detail);
    if (event.name === "final") {
      finish(id, data, skew);
      isAnswered = true;
    }
  }
  if (!isAnswered) throw new Error("The stream ended early");
}

function finish(id: string, { vehicle_state, ...reply }: Api["Envelope"], skew: number) {
  // The conversation may have been dropped meanwhile, with its key.
  if (!turns.value.some((turn) => turn.id === id)) return;
  session.value = reply.session_id;
  const deadline = reply.confirmation ? Date.parse(reply.confirmation.expires_at) + skew : undefined;
  updateTurn(id, { reply, deadline });
  showStateAfterTurn(vehicle_state);
  announcement.value = reply.answer;
  if (!interruption) speak(reply.answer, reply.trace.language);
}

/** How far this device's clock is ahead of the server's. The header has whole seconds, so a little is none. */
function clockSkew(response: Response): number {
  const skew = Date.now() - Date.parse(response.headers.get("Date") ?? "");
  return Math.abs(skew) > 2000 ? skew : 0;
}

export function startOver() {
  // Nothing can confirm what waits once the session's id is gone, so a failure to drop it does no harm.
  if (turns.value.at(-1)?.reply?.confirmation) {
    request(`/api/v1/sessions/${session.value}/cancel`, { method: "POST" }).catch(() => {});
  }
  stopSpeaking();
  session.value = newId();
  turns.value = [];
  turnProblem.value = undefined;
}
