import { apiKey } from "../shared/api/key";
import type { Draft } from "./draft";

export interface Reply {
  /** 0 for a redirect. */
  status: number;
  headers: [string, string][];
  ms: number;
  text: string;
  /** In place of text. */
  file?: Blob;
}

/** Tells `show` of the reply as it grows, so that a stream is seen event by event. Any status is a reply. */
export async function send({ method, url, headers, body }: Draft, signal: AbortSignal, show: (reply: Reply) => void) {
  const began = performance.now();
  const withKey = apiKey.peek() ? { ...headers, "X-API-Key": apiKey.peek() } : headers;
  // A redirect would take the key to another host.
  const response = await fetch(url, { method, headers: withKey, body, signal, redirect: "manual" });
  const tell = (text: string, file?: Blob) =>
    show({ status: response.status, headers: [...response.headers], ms: performance.now() - began, text, file });
  const type = response.headers.get("Content-Type") ?? "text/plain";
  if (!/^text\/|json/.test(type)) return tell("", await response.blob());
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    text += chunk.value;
    tell(text);
  }
  tell(indented(text));
}

function indented(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}
