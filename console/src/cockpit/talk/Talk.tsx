import { SquarePen } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NoticeView } from "./Card";
import { Composer } from "./Composer";
import { announcement, isBusy, progress, startOver, type Turn, turns } from "./conversation";
import { t } from "./messages";
import { notices } from "./notices";
import { focusConversation } from "./SayButton";
import { MoreToTry, Welcome } from "./Suggestions";
import { TurnView } from "./TurnView";

export function Talk() {
  const log = useRef<HTMLElement>(null);
  const all = turns.value;
  const last = all.at(-1);
  const told = notices.value;
  const isEmpty = !last && told.length === 0;
  // The last entry is brought into view. Of a long one its start is shown, unless its end needs the user.
  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return;
    const entry = element.querySelector<HTMLElement>("ol > li:last-child");
    // What an urgent reply says first matters most.
    const needsTheUser = !entry?.querySelector(".urgent-reply") && entry?.querySelector(".confirm, .notice, .choices");
    const reveal = () => element.scrollTo({ top: needsTheUser ? element.scrollHeight : (entry?.offsetTop ?? 0) - 12 });
    reveal();
    // On a phone the log may be hidden now, or lose room later.
    const resized = new ResizeObserver(reveal);
    if (needsTheUser) resized.observe(element);
    return () => resized.disconnect();
  }, [last?.id, last?.reply, progress.value, told]);
  const noticesAfter = (turn?: Turn) =>
    told
      .filter((notice) => notice.afterTurn === turn?.id)
      .map((notice) => <NoticeView key={notice.id} notice={notice} isCurrent={turn === last} />);
  const clear = () => {
    startOver();
    notices.value = [];
    focusConversation();
  };
  return (
    <div class="talk panel">
      {!isEmpty && (
        <div class="talk-head">
          <h2>{t().conversation}</h2>
          <button type="button" class="icon-button small" disabled={isBusy.value} title={t().startOver} onClick={clear}>
            <SquarePen />
            <span>{t().startOver}</span>
          </button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by the keyboard */}
      <section ref={log} class="log" tabIndex={0} aria-label={t().conversation}>
        {isEmpty ? (
          <Welcome />
        ) : (
          <ol>
            {noticesAfter()}
            {all.flatMap((turn) => [
              <TurnView key={turn.id} turn={turn} isLast={turn === last} />,
              ...noticesAfter(turn),
            ])}
          </ol>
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
