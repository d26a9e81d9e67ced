import type { Api } from "../../shared/api/types";
import { language, locale } from "../../shared/i18n";
import { t as common } from "../messages";
import { type Filter, Filters, filtered } from "../parts/filters";
import { Card, Head } from "../parts/layout";
import { Paged, usePaged } from "../parts/Paged";
import { Table } from "../parts/Table";
import { href } from "../route";
import { t } from "./messages";
import { whoFilters } from "./Turns";
import { Call } from "./Workings";

type Entry = Api["AuditEntry"];

/** What a tool call came to. The API leaves its shape open. */
export interface ToolResult {
  status?: string;
  state?: Record<string, unknown>;
  before?: Record<string, unknown>;
  reason?: string | Record<string, string>;
}

const TONES: Record<string, string> = { run: "good", refused: "warn", not_confirmed: "bad", asked: "info" };

/** From the browser's time zone. What is no time is left for the server to refuse. */
const utc = (local?: string) => local && (new Date(local).toJSON() ?? local);

export function Audit() {
  const filters: Filter[] = [
    { name: "event", label: t().event, options: t().events },
    { name: "tool", label: t().tool },
    ...whoFilters(),
    { name: "key_id", label: t().key },
    { name: "since", label: t().since, type: "datetime-local" },
    { name: "until", label: t().until, type: "datetime-local" },
  ];
  const query = filtered(filters);
  const list = usePaged<Api["Audit"]>("/api/v1/audit", { ...query, since: utc(query.since), until: utc(query.until) });
  return (
    <>
      <Head title={common().views.audit} about={t().auditAbout} onRefresh={list.reload} />
      <Card>
        <Filters filters={filters} />
        <Paged list={list} rows={(page) => page.entries} empty={t().noEntries}>
          {(entries) => <AuditTable entries={entries} isLinked />}
        </Paged>
      </Card>
    </>
  );
}

/** The signals that changed, or why none did. */
export function effect(result?: ToolResult | null): string {
  const { state = {}, before = {}, reason } = result ?? {};
  if (reason) return typeof reason === "string" ? reason : (reason[language.value] ?? "");
  const change = (name: string) => `${name} ${JSON.stringify(before[name])} → ${JSON.stringify(state[name])}`;
  return Object.keys(before).map(change).join(", ");
}

export function AuditTable({ entries, isLinked }: { entries: Entry[]; isLinked?: boolean }) {
  const action = (entry: Entry) => (
    <>
      <Call tool={entry.tool} of={entry.arguments} />
      <p class="muted">{effect(entry.result)}</p>
    </>
  );
  const event = ({ event, approved }: Entry) => (
    <span class="row">
      <span class={`badge ${TONES[event] ?? ""}`}>{t().events[event] ?? event}</span>
      {approved && <span class="badge">{t().approved}</span>}
    </span>
  );
  const time = ({ at, trace_id }: Entry) => {
    const exact = new Date(at).toLocaleString(locale.value, { dateStyle: "short", timeStyle: "medium" });
    return isLinked && trace_id ? <a href={href("turns", trace_id)}>{exact}</a> : exact;
  };
  const who = ({ user_id, key_id }: Entry) => [user_id, key_id].filter(Boolean).join(" · ");
  return (
    <Table
      label={common().views.audit}
      rows={entries}
      columns={[
        { name: t().action, kind: "main", cell: action },
        { name: t().event, cell: event },
        { name: t().vehicle, cell: (entry) => <code class="id">{entry.vehicle_id}</code> },
        { name: t().who, cell: (entry) => who(entry) && <code class="id">{who(entry)}</code> },
        { name: common().time, kind: "short", cell: time },
      ]}
    />
  );
}
