import "./citation.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api } from "../api/client";
import type { Api } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Dialog } from "../Dialog";
import { Notice, ProblemNotice } from "../Notice";
import { Figure } from "./Figure";
import { findQuote, findQuoted } from "./findQuote";
import { t } from "./messages";
import { Original } from "./Original";

type Cited = Pick<Api["Citation"], "document_id" | "document" | "version" | "page" | "quote" | "scanned">;

function Sheet({ page, quote, answer }: { page: Api["ManualPage"]; quote: string; answer: string }) {
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    sheet.current?.querySelector("mark")?.scrollIntoView({ block: "center" });
  }, []);
  const ranges = findQuoted(page.text, quote, answer);
  let offset = 0;
  const blocks = page.text.split("\n").map((line, index) => {
    // The line is cut where each mark starts and ends, so every second piece is marked.
    const cuts = [0, ...ranges.flat().map((at) => Math.max(at - offset, 0))];
    const pieces = cuts.map((from, nth) => line.slice(from, cuts[nth + 1]));
    offset += line.length + 1;
    const Block = page.headings.includes(index) ? "h3" : "p";
    return (
      <Block key={index}>
        {pieces.map((piece, nth) => (piece && nth % 2 ? <mark key={nth}>{piece}</mark> : piece))}
      </Block>
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by the keyboard
    <article ref={sheet} class="sheet" tabIndex={0} aria-label={t().page(page.page)}>
      {quote && !findQuote(page.text, quote) && <Notice tone="warn" title={t().quoteGone} />}
      {page.text ? blocks : <p class="muted">{t().blank}</p>}
      {page.figures.map((figure) => (
        <Figure key={figure.name} figure={figure} />
      ))}
    </article>
  );
}

/** A page of a manual with the quote and what else the answer took marked, and the pages around it. */
export function CitedPage({
  citation,
  answer = "",
  onClose,
}: {
  citation: Cited;
  answer?: string;
  onClose: () => void;
}) {
  const [number, setNumber] = useState(citation.page);
  const [pages, setPages] = useState(citation.page);
  const [failure, setFailure] = useState<ApiError>();
  const path = `/api/v1/documents/${encodeURIComponent(citation.document_id)}/pages/${number}`;
  const query = { version: citation.version };
  const {
    data: page,
    error,
    reload,
  } = useLoad((signal) => api<Api["ManualPage"]>(path, { query, signal }), [path, query]);
  if (page && page.pages !== pages) setPages(page.pages);
  const turn = (to: number, label: string, Icon: typeof ChevronLeft) => {
    const exists = to >= 1 && to <= pages;
    // Not `disabled`, which would drop the focus at the last page.
    return (
      <button
        type="button"
        class="icon-button small"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && setNumber(to)}
      >
        <Icon />
      </button>
    );
  };
  return (
    <Dialog
      title={`${citation.document} · ${t().page(page?.page_label ?? number)}`}
      class="cited-page"
      onClose={onClose}
    >
      {page ? (
        <Sheet key={number} page={page} quote={number === citation.page ? citation.quote : ""} answer={answer} />
      ) : (
        <div class="sheet">
          {error ? <ProblemNotice error={error} onRetry={reload} /> : <p class="muted">{t().loading}</p>}
        </div>
      )}
      {citation.scanned && number === citation.page && <Notice tone="warn" title={t().scannedAdvice} />}
      {failure && <ProblemNotice error={failure} />}
      <div class="row">
        {turn(number - 1, t().previous, ChevronLeft)}
        <form class="row muted" onSubmit={(event) => event.preventDefault()}>
          <input
            class="field"
            type="number"
            required
            min={1}
            max={pages}
            aria-label={t().jump}
            value={number}
            onChange={({ currentTarget: input }) => input.reportValidity() && setNumber(input.valueAsNumber)}
          />
          {t().ofPages(pages)}
        </form>
        {turn(number + 1, t().next, ChevronRight)}
        {page?.sample && <span class="badge">{t().sample}</span>}
        {page && <Original page={page} onError={setFailure} />}
      </div>
    </Dialog>
  );
}
