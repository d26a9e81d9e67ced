import { useState } from "preact/hooks";
import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { CitedPage } from "../../shared/citation/CitedPage";
import { language } from "../../shared/i18n";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { t as common } from "../messages";
import { Await, Card } from "../parts/layout";
import { type Column, Table } from "../parts/Table";
import { useAction } from "../parts/useAction";
import { t } from "./messages";
import { type Draft, PinForm } from "./PinForm";

type Quoted = Pick<Api["Fact"], "page" | "page_label" | "quote">;
type Entry = Api["Fact"] & { topic: Api["FactTopic"] };

const UNDRAWN_POLL_MS = 15_000;

const nameOf = (topic: Api["FactTopic"]) => topic.name[language.value] ?? topic.id;
const draftFor = (topic: Api["FactTopic"], fact?: Api["Fact"]): Draft => ({
  ...fact,
  topic: { id: topic.id, name: nameOf(topic) },
});

export function FactSheet({ manual }: { manual: Api["Document"] }) {
  const path = `/api/v1/documents/${manual.id}`;
  const [isDrawn, setIsDrawn] = useState(false);
  const loaded = useLoad(
    (signal) => api<Api["FactSheet"]>(`${path}/facts`, { signal }),
    [path, manual.version],
    isDrawn ? undefined : UNDRAWN_POLL_MS,
  );
  if (loaded.data && loaded.data.drawn !== isDrawn) setIsDrawn(loaded.data.drawn);
  const [draft, setDraft] = useState<Draft>();
  const [opened, setOpened] = useState<Quoted>();
  const unpin = useAction((id: string) => api(`${path}/pins/${id}`, { method: "DELETE" }).finally(loaded.reload));
  const pinQuestion = (
    <button type="button" class="button small" onClick={() => setDraft({})}>
      {t().facts.pinQuestion}
    </button>
  );
  return (
    <Card title={t().facts.title} aside={pinQuestion}>
      <Await loaded={loaded}>
        {(sheet) => (
          <div class="stack">
            {!sheet.drawn && <p class="muted">{manual.sample ? t().facts.sampleNotDrawn : t().facts.notDrawn}</p>}
            <Entries sheet={sheet} onOpen={setOpened} onCorrect={setDraft} />
            {sheet.drawn && <Missing sheet={sheet} onFill={setDraft} />}
            {unpin.error && <ProblemNotice error={unpin.error} />}
            <Pins sheet={sheet} onOpen={setOpened} onRemove={unpin.run} />
          </div>
        )}
      </Await>
      {draft && <PinForm manual={manual} draft={draft} onSaved={loaded.reload} onClose={() => setDraft(undefined)} />}
      {opened && (
        <CitedPage
          citation={{ document_id: manual.id, document: manual.name, page: opened.page, quote: opened.quote }}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Card>
  );
}

interface Props {
  sheet: Api["FactSheet"];
  onOpen: (quoted: Quoted) => void;
}

function quoteColumns(onOpen: Props["onOpen"]): Column<Quoted & Pick<Api["Fact"], "value" | "variant">>[] {
  const link = (row: Quoted) => (
    <button type="button" class="link" aria-haspopup="dialog" onClick={() => onOpen(row)}>
      {common().page(row.page_label ?? row.page)}
    </button>
  );
  return [
    { name: t().facts.value, cell: (row) => row.value },
    { name: t().facts.variant, cell: (row) => row.variant },
    { name: t().facts.quote, kind: "main", cell: (row) => row.quote },
    { name: t().facts.page, kind: "short", cell: link },
  ];
}

function Entries({ sheet, onOpen, onCorrect }: Props & { onCorrect: (draft: Draft) => void }) {
  const rows = sheet.topics.flatMap((topic) => topic.facts.map((fact) => ({ ...fact, topic })));
  if (rows.length === 0) return null;
  const subject = ({ topic, pin }: Entry) => (
    <>
      {nameOf(topic)} {topic.safety && <span class="badge warn">{t().facts.safety}</span>}{" "}
      {pin && <span class="badge good">{t().facts.pinned}</span>}
    </>
  );
  const correct = (entry: Entry) => (
    <button type="button" class="button small" onClick={() => onCorrect(draftFor(entry.topic, entry))}>
      {t().facts.correct}
    </button>
  );
  const columns: Column<Entry>[] = [
    { name: t().facts.topic, cell: subject },
    ...quoteColumns(onOpen),
    { name: t().facts.change, kind: "short", cell: correct },
  ];
  return <Table label={t().facts.title} columns={columns} rows={rows} />;
}

function Missing({ sheet, onFill }: Pick<Props, "sheet"> & { onFill: (draft: Draft) => void }) {
  const missing = sheet.topics.filter((topic) => topic.facts.length === 0);
  if (missing.length === 0) return null;
  return (
    <>
      <h3>{t().facts.missing(missing.length)}</h3>
      <p class="muted">{t().facts.missingAdvice}</p>
      <div class="row">
        {missing.map((topic) => (
          <button key={topic.id} type="button" class="button small" onClick={() => onFill(draftFor(topic))}>
            {nameOf(topic)}
          </button>
        ))}
      </div>
    </>
  );
}

function Pins({ sheet, onOpen, onRemove }: Props & { onRemove: (id: string) => void }) {
  if (sheet.pins.length === 0) return null;
  const subject = (pin: Api["Pin"]) => {
    const topic = sheet.topics.find(({ id }) => id === pin.topic);
    return (
      <>
        {topic ? nameOf(topic) : (pin.question ?? pin.topic)}{" "}
        {pin.stale && <span class="badge warn">{t().facts.stale}</span>}
      </>
    );
  };
  const remove = (pin: Api["Pin"]) => (
    <button type="button" class="button small" onClick={() => onRemove(pin.id)}>
      {t().facts.unpin}
    </button>
  );
  const columns: Column<Api["Pin"]>[] = [
    { name: t().facts.subject, cell: subject },
    ...quoteColumns(onOpen),
    { name: t().facts.change, kind: "short", cell: remove },
  ];
  return (
    <>
      <h3>{t().facts.pins}</h3>
      {sheet.pins.some((pin) => pin.stale) && <Notice tone="warn" title={t().facts.staleAdvice} />}
      <Table label={t().facts.pins} columns={columns} rows={sheet.pins} id={(pin) => pin.id} />
    </>
  );
}
