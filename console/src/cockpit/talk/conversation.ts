import { computed, signal } from "@preact/signals";
import { ApiError, api, request } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { isText, stored } from "../../shared/stored";
import { identity, refreshVehicle, region, sensorsSaved, showStateAfterTurn, speaker } from "../vehicle";
import { readEvents } from "./events";
import { speak, stopSpeaking } from "./speech";

export type Reply = Omit<Api["Envelope"], "vehicle_state">;
export type StageName = "plan" | "tools" | "manual" | "llm";

export interface Turn {
  /** Also its idempotency key, so that trying again runs nothing twice. */
  id: string;
  text: string;
  /** What was sent under that key, the latest first. */
  tries?: Api["TurnRequest"][];
  reply?: Reply;
  /** When the confirmation lapses, by this device's clock. */
  deadline?: number;
  /** Of an emergency, whose banner has been closed. */
  isDismissed?: boolean;
  vote?: Api["Vote"] | null;
}

/** A turn on its way. */
export interface Progress {
  answer: string;
  stages: StageName[];
}

export const KEPT = 100;
const PATIENCE_MS = 120_000;
/** The longest that a sentence waits for anything before it is sent. Only the server can tell if it is an emergency. */
const MAX_HOLD_MS = 2000;

/** `crypto.randomUUID` is missing over plain HTTP. */
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
const areTurns = (value: unknown) =>
  Array.isArray(value) && value.every((turn) => isText(turn?.id) && isText(turn.text));

// Each car and speaker has its own conversation in a tab. The 1 is the version of what is kept.
export const PLACE = `conversation.1.${JSON.stringify(identity)}`;
const session = stored(`${PLACE}.session`, newId(), isText, "sessionStorage");
export const turns = stored<Turn[]>(`${PLACE}.turns`, [], areTurns, "sessionStorage");
/** By the turn's id. */
export const pending = signal<Record<string, Progress>>({});
/** Of the last turn. */
export const progress = computed(() => pending.value[turns.value.at(-1)?.id ?? ""]);
export const isBusy = computed(() => progress.value !== undefined);
/** The latest emergency, until it is dismissed. It outlasts later turns, so that each of its offers can be taken. */
export const emergency = computed(() => {
  const turn = turns.value.findLast(({ reply }) => reply?.urgency === "emergency");
  return turn?.isDismissed ? undefined : turn;
});
/** Why the last turn has no reply. */
export const turnProblem = signal<ApiError | undefined>(undefined);
/** For screen readers, which would stutter on a streamed text. */
export const announcement = signal("");

/** Settles when the latest turn has ended. */
let latest: Promise<unknown> = Promise.resolve();

const isLast = (id: string) => turns.value.at(-1)?.id === id;
const lastReply = () => turns.value.findLast((turn) => turn.reply)?.reply;

function setProgress(id: string, progress?: Progress) {
  const { [id]: _, ...others } = pending.value;
  pending.value = progress ? { ...others, [id]: progress } : others;
}

export function updateTurn(id: string, change: Partial<Turn>) {
  turns.value = turns.value.map((turn) => (turn.id === id ? { ...turn, ...change } : turn));
}

interface Sending {
  /** A button that the page offered, whose sentence can wait for as long as it takes. */
  isButton?: boolean;
  isRetry?: boolean;
}

/** A sentence is taken at any time. A reply that is still on its way is then shown, but read out only if urgent. */
export function say(sentence: string, how: Sending = {}) {
  const text = sentence.trim();
  if (!text) return;
  const turn = { id: newId(), text };
  turns.value = [...turns.value.slice(1 - KEPT), turn];
  run(turn, how);
}

export function run(turn: Turn, how: Sending) {
  stopSpeaking();
  turnProblem.value = undefined;
  announcement.value = "";
  setProgress(turn.id, { answer: "", stages: [] });
  latest = send(turn, how, latest)
    .catch((error) => {
      if (isLast(turn.id)) turnProblem.value = ApiError.from(error);
    })
    .finally(() => setProgress(turn.id));
}

async function send(turn: Turn, { isButton, isRetry }: Sending, earlier: Promise<unknown>) {
  const check = isSessionAsShown(earlier);
  const late = () => new Promise<boolean>((resolve) => setTimeout(resolve, MAX_HOLD_MS, false));
  const isAsShown = await (isButton || isRetry ? check : Promise.race([check.catch(() => false), late()]));
  // The conversation may have been dropped meanwhile, with its key.
  if (!turns.value.some(({ id }) => id === turn.id)) return;
  // Nothing waits for a yes in a new session.
  if (!isAsShown) session.value = newId();
  await stream(turn);
  // A repeated or an overtaken envelope has the car as it was then.
  if (isRetry || !isLast(turn.id)) await refreshVehicle();
}

/**
 * Waits for the turn before and for the controls. A yes must answer the question that the page showed, so this is false
 * if another has been asked since, here or in a duplicated tab.
 */
async function isSessionAsShown(earlier: Promise<unknown>): Promise<boolean> {
  const shown = lastReply();
  await Promise.all([earlier, sensorsSaved()]);
  if (lastReply() !== shown) return !lastReply()?.confirmation;
  if (!shown?.outcome.startsWith("needs_")) return true;
  const { messages } = await api<Api["Messages"]>(`/api/v1/sessions/${session.value}/messages`, {
    query: { limit: 1 },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return messages[0]?.trace_id === shown.trace_id;
}

/** If an earlier try arrived, from another session or seat, only that very request is given its envelope. */
function post(id: string, [body, ...earlier]: Api["TurnRequest"][]): Promise<Response> {
  return request("/api/v1/chat/stream", {
    query: { stages: true },
    headers: { "Idempotency-Key": id },
    body,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error) => {
    if (ApiError.from(error).code !== "idempotency_key_reused" || earlier.length === 0) throw error;
    return post(id, earlier);
  });
}

async function stream({ id, text, tries: earlier = [] }: Turn) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const body: Api["TurnRequest"] = {
    text,
    session_id: session.value,
    seat: speaker.value,
    time_zone: timeZone === "Etc/Unknown" ? undefined : timeZone,
    region,
    ...identity,
  };
  const tries = [body, ...earlier];
  updateTurn(id, { tries });
  const response = await post(id, tries);
  const skew = clockSkew(response);
  let isAnswered = false;
  for await (const event of readEvents(response)) {
    const data = JSON.parse(event.data);
    const { answer = "", stages = [] } = pending.value[id] ?? {};
    if (event.name === "stage") setProgress(id, { answer, stages: [...stages, data.name] });
    if (event.name === "assistant_delta") setProgress(id, { answer: answer + data.text, stages });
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
  const deadline = reply.confirmation ? Date.parse(reply.confirmation.expires_at) + skew : undefined;
  updateTurn(id, { reply, deadline, tries: undefined });
  if (isLast(id) || reply.urgency) speak(reply.speech, reply.trace.language);
  if (!isLast(id)) return;
  session.value = reply.session_id;
  showStateAfterTurn(vehicle_state);
  // An urgent reply is an alert, which announces itself.
  if (!reply.urgency) announcement.value = reply.answer;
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
