import { BookOpen, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api/types";
import { CitedPage } from "../../shared/citation/CitedPage";
import { t } from "../../shared/citation/messages";

export function Citations({ citations, answer }: { citations: Api["Citation"][]; answer: string }) {
  const [opened, setOpened] = useState<Api["Citation"]>();
  return (
    <>
      {citations.map((citation) => (
        <button
          key={citation}
          type="button"
          class="citation"
          aria-haspopup="dialog"
          onClick={() => setOpened(citation)}
        >
          <span class="emblem">
            <BookOpen />
          </span>
          <span class="citation-text">
            <strong>{citation.section.replaceAll(" > ", " › ") || citation.document}</strong>
            <span class="muted">
              {t().page(citation.page_label ?? citation.page)} · {citation.sample ? t().sample : citation.document}
            </span>
          </span>
          {citation.scanned && <span class="badge warn">{t().scanned}</span>}
          <ChevronRight />
        </button>
      ))}
      {opened && <CitedPage citation={opened} answer={answer} onClose={() => setOpened(undefined)} />}
    </>
  );
}
