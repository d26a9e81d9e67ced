import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api/types";
import { CitedPage } from "../../shared/citation/CitedPage";
import { formatNumber } from "../../shared/format";
import { t as common } from "../messages";
import { Empty } from "../parts/layout";
import { t } from "./messages";

type Passage = Api["Evidence"];

/** The passage that is pointed at, in whichever list. */
const pointed = signal("");
const identity = ({ document_id, page, text }: Passage) => `${document_id} ${page} ${text}`;

export function Passages({ pack }: { pack: Passage[] }) {
  const [open, setOpen] = useState<Passage>();
  if (pack.length === 0) return <Empty>{t().nothing}</Empty>;
  const point = (at: string) => () => {
    pointed.value = at;
  };
  return (
    <>
      <ol class="passages" onPointerLeave={point("")}>
        {pack.map((passage) => (
          <li
            key={identity(passage)}
            class={pointed.value === identity(passage) ? "pointed" : undefined}
            onPointerEnter={point(identity(passage))}
            onFocusIn={point(identity(passage))}
          >
            <button type="button" class="link" onClick={() => setOpen(passage)}>
              {passage.section.split(" > ").at(-1) || passage.document}
            </button>
            <p class="text">{passage.text}</p>
            <p class="muted">
              {passage.document} · {common().page(passage.page_label ?? passage.page)}
            </p>
            <p class="muted">{ranks(passage)}</p>
          </li>
        ))}
      </ol>
      {open && <CitedPage citation={{ ...open, quote: open.text }} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function ranks(passage: Passage): string {
  const places = (["bm25", "dense", "rerank"] as const).flatMap((route) => {
    const rank = passage[`${route}_rank`];
    return rank ? `${t().ranks[route]}\u00a0#${rank}` : [];
  });
  return [`${t().score}\u00a0${formatNumber(passage.score, 2)}`, ...places].join(" · ");
}
