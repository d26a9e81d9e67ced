import { Check } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../shared/i18n";
import { t } from "./messages";
import { SayButton } from "./SayButton";

const LIFETIME_S = 60;
/** In the conversation's language, which need not be the page's. */
const WORDS: Record<Language, { yes: string; no: string }> = {
  en: { yes: "Yes", no: "Cancel" },
  zh: { yes: "确认", no: "取消" },
};

/** Counts down. Without a deadline it is never over. */
export function useSecondsLeft(deadline = Number.POSITIVE_INFINITY): number {
  const secondsLeft = () => Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const [, setLeft] = useState(secondsLeft);
  const left = secondsLeft();
  const isRunning = left > 0 && Number.isFinite(left);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setLeft(secondsLeft()), 250) : undefined;
    return () => clearInterval(timer);
  }, [deadline, isRunning]);
  return left;
}

export function Confirm({ left, language }: { left: number; language: Language }) {
  if (left === 0) {
    return (
      <p class="muted" role="status">
        {t().lapsed}
      </p>
    );
  }
  return (
    <div class="row confirm">
      <SayButton class="button primary" text={WORDS[language].yes}>
        <Check />
        {t().confirm}
      </SayButton>
      <SayButton class="button" text={WORDS[language].no}>
        {t().cancel}
      </SayButton>
      <span class="countdown muted" role="timer">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="8" />
          <circle cx="10" cy="10" r="8" pathLength={LIFETIME_S} style={{ strokeDasharray: `${left} ${LIFETIME_S}` }} />
        </svg>
        {t().secondsLeft(left)}
      </span>
    </div>
  );
}
