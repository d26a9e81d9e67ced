import { useEffect, useState } from "preact/hooks";
import { ApiError } from "./client";
import { apiKey } from "./key";

export interface Loaded<T> {
  data?: T;
  error?: ApiError;
  reload: () => void;
}

/** Loads when `inputs` or the key change, and with `everyMs` again and again while the tab is seen. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[], everyMs?: number): Loaded<T> {
  const subject = JSON.stringify([apiKey.value, inputs]);
  const [result, setResult] = useState<{ subject: string; data?: T; error?: ApiError }>();
  const [round, setRound] = useState(0);

  useEffect(() => {
    const abort = new AbortController();
    let timer: number | undefined;
    const run = async () => {
      let waitMs = everyMs;
      try {
        const data = await load(abort.signal);
        if (!abort.signal.aborted) setResult({ subject, data });
      } catch (thrown) {
        if (abort.signal.aborted) return;
        const error = ApiError.from(thrown);
        setResult((last) => ({ subject, data: last?.subject === subject ? last.data : undefined, error }));
        // Asking again with a wrong key would get this address locked out.
        if (error.status === 401 || error.status === 403) return;
        if (waitMs) waitMs = Math.max(waitMs, (error.retryAfterSeconds ?? 0) * 1000);
      }
      const later = () => {
        timer = window.setTimeout(() => (document.hidden ? later() : run()), waitMs);
      };
      if (waitMs && !abort.signal.aborted) later();
    };
    run();
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [subject, round, everyMs]);

  const current = result?.subject === subject ? result : undefined;
  return { data: current?.data, error: current?.error, reload: () => setRound((last) => last + 1) };
}
