import { SquarePen } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Composer } from "./Composer";
import { announcement, isBusy, progress, startOver, turns } from "./conversation";
import { t } from "./messages";
import { MoreToTry, Welcome } from "./Suggestions";
import { TurnView } from "./TurnView";

export function Talk() {
  const log = useRef<HTMLElement>(null);
  const all = turns.value;
  const last = all.at(-1);
  // The last turn is brought into view, and if it is too long for that, its start.
  useLayoutEffect(() => {
    const turn = log.current?.querySelector<HTMLElement>(".turn:last-child");
    log.current?.scrollTo({ top: turn ? turn.offsetTop - 12 : 0 });
  }, [last?.id, last?.reply, progress.value]);
  return (
    <div class="talk panel">
      {last && (
        <div class="talk-head">
          <h2>{t().conversation}</h2>
          <button type="button" class="icon-button small" disabled={isBusy.value} onClick={startOver}>
            <SquarePen />
            {t().startOver}
          </button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by the keyboard */}
      <section ref={log} class="log" tabIndex={0} aria-label={t().conversation}>
        {last ? (
          <ol>
            {all.map((turn) => (
              <TurnView key={turn.id} turn={turn} isLast={turn === last} />
            ))}
          </ol>
        ) : (
          <Welcome />
        )}
        <MoreToTry />
      </section>
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
      <Composer />
    </div>
  );
}
