import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatMs } from "../../shared/format";
import { t as common } from "../messages";
import { Select, TextField } from "../parts/filters";
import { Await, Card, Empty, Head, Notes } from "../parts/layout";
import { fields } from "../parts/useAction";
import { refine, route } from "../route";
import { useDocuments } from "./Manuals";
import { t } from "./messages";
import { Passages } from "./Passages";

const MAX_FOUND = 50;
const SHOWN = 5;
const WAYS = [
  ["bm25", ["bm25"]],
  ["dense", ["dense"]],
  ["fused", ["bm25", "dense"]],
  ["rerank", ["bm25", "dense", "rerank"]],
] as const;

export function Playground() {
  const { q = "", document, model } = route.value.query;
  const manuals = useDocuments().data ?? [];
  const named = manuals.map(({ id, name, model }) => [id, model ? `${name} · ${model}` : name]);
  const loaded = useLoad(
    async (signal) => {
      const found = [];
      // One after another, so that no route's time holds its wait for the others.
      for (const [way, routes] of q ? WAYS : []) {
        const body = { query: q, document, model, routes, top_k: MAX_FOUND };
        const result = await api<Api["Retrieval"]>("/api/v1/retrieve", { body, signal });
        // Even one route's passages come in the fusion's order.
        const rank = (passage: Api["Evidence"]) =>
          way === "bm25" || way === "dense" ? (passage[`${way}_rank`] ?? 0) : 0;
        result.pack = result.pack.toSorted((a, b) => rank(a) - rank(b)).slice(0, SHOWN);
        found.push({ way, unused: routes.filter((route) => !result.source.includes(route)), ...result });
      }
      return found;
    },
    [q, document, model],
  );
  const search = (event: SubmitEvent) => {
    refine(fields(event));
    loaded.reload();
  };
  return (
    <>
      <Head title={common().views.retrieval} about={t().playgroundAbout} />
      <Card>
        <form class="controls" onSubmit={search}>
          <TextField name="q" label={t().question} value={q} isWide />
          <TextField name="model" label={t().model} value={model ?? ""} />
          <Select
            label={t().manual}
            name="document"
            value={document ?? ""}
            options={Object.fromEntries([["", common().any], ...named])}
          />
          <button type="submit" class="button primary">
            {t().search}
          </button>
        </form>
      </Card>
      <Await loaded={loaded}>
        {(found) => (
          <>
            {found.length === 0 && <Empty>{t().prompt}</Empty>}
            <div class="ways">
              {found.map(({ way, pack, latency_ms, notes, unused }) => (
                <Card
                  key={way}
                  title={t().ways[way]}
                  aside={
                    unused.length > 0 && pack.length > 0 ? (
                      <span class="badge warn">{t().without(unused.map((route) => t().ranks[route]))}</span>
                    ) : (
                      <span class="muted">{formatMs(latency_ms)}</span>
                    )
                  }
                >
                  <Passages pack={pack} />
                  <Notes notes={notes} />
                </Card>
              ))}
            </div>
          </>
        )}
      </Await>
    </>
  );
}
