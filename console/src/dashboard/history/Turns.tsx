import type { Api } from "../../shared/api/types";
import { formatMs, formatTime } from "../../shared/format";
import { t as shared } from "../../shared/messages";
import { OutcomeBadge } from "../../shared/OutcomeBadge";
import { UrgencyBadge } from "../../shared/UrgencyBadge";
import { t as common } from "../messages";
import { Filters, filtered, Segments } from "../parts/filters";
import { Card, Head } from "../parts/layout";
import { Paged, usePaged } from "../parts/Paged";
import { type Column, Table } from "../parts/Table";
import { fields } from "../parts/useAction";
import { href } from "../route";
import { t } from "./messages";

type Turn = Api["TurnSummary"];

/** A turn with no reply after this long has lost its process. */
const LONGEST_TURN_MS = 120_000;

export const whoFilters = () => [
  { name: "vehicle_id", label: t().vehicle },
  { name: "user_id", label: t().user },
];

export function Verdicts({ turn: { outcome, urgency, vote, at } }: { turn: Turn }) {
  const open =
    Date.now() - Date.parse(at) < LONGEST_TURN_MS ? (
      <span class="badge info">{t().running}</span>
    ) : (
      <span class="badge warn">{t().unfinished}</span>
    );
  return (
    <span class="row">
      <UrgencyBadge urgency={urgency} />
      {outcome ? <OutcomeBadge outcome={outcome} /> : open}
      {vote && <span class={`badge ${vote === "up" ? "good" : "bad"}`}>{t().votes[vote]}</span>}
    </span>
  );
}

/** The sentence leads to `link`. */
function columns(name: string, link: (turn: Turn) => string): Column<Turn>[] {
  const exchange = (turn: Turn) => (
    <>
      <a class="clamp" href={link(turn)}>
        {turn.text}
      </a>
      <p class="muted clamp">{turn.answer}</p>
    </>
  );
  return [
    { name, kind: "main", cell: exchange },
    { name: t().outcome, cell: (turn) => <Verdicts turn={turn} /> },
    { name: t().vehicle, cell: (turn) => <code class="id">{turn.vehicle_id}</code> },
    { name: common().time, kind: "short", cell: (turn) => formatTime(turn.at) },
  ];
}

export function Sessions() {
  const list = usePaged<Api["Sessions"]>("/api/v1/sessions", filtered(whoFilters()));
  const title = common().views.sessions;
  const all = columns(t().lastTurn, ({ session_id }) => href("turns", "", { session_id })).toSpliced(2, 0, {
    name: t().session,
    cell: (turn) => <code class="id">{turn.session_id}</code>,
  });
  return (
    <>
      <Head title={title} about={t().sessionsAbout} onRefresh={list.reload} />
      <Card>
        <Filters filters={whoFilters()} />
        <Paged list={list} rows={(page) => page.sessions} empty={t().noSessions}>
          {(rows) => <Table label={title} rows={rows} columns={all} />}
        </Paged>
      </Card>
    </>
  );
}

export function Turns() {
  const { outcomes } = shared();
  const filters = [
    { name: "outcome", label: t().outcome, options: outcomes },
    { name: "vote", label: t().vote, options: t().votes },
    { name: "session_id", label: t().session },
    ...whoFilters(),
  ];
  const query = filtered(filters);
  const list = usePaged<Api["Traces"]>("/api/v1/traces", query);
  const title = common().views.turns;
  const none = { outcome: undefined, vote: undefined };
  const all = columns(t().said, (turn) => href("turns", turn.trace_id)).toSpliced(3, 0, {
    name: t().latency,
    kind: "number",
    cell: (turn) => turn.latency_ms != null && formatMs(turn.latency_ms),
  });
  return (
    <>
      <Head title={title} about={t().turnsAbout} onRefresh={list.reload}>
        <form class="row" onSubmit={(event) => location.assign(href("turns", fields(event).id))}>
          <input class="field small" name="id" required aria-label={t().traceId} placeholder={t().traceId} />
          <button type="submit" class="button small">
            {t().openTrace}
          </button>
        </form>
      </Head>
      <Segments
        label={t().quick}
        current={query}
        options={[
          [common().any, none],
          [outcomes.failed, { ...none, outcome: "failed" }],
          [outcomes.unknown, { ...none, outcome: "unknown" }],
          [t().votes.down, { ...none, vote: "down" }],
        ]}
      />
      <Card>
        <Filters filters={filters} />
        <Paged list={list} rows={(page) => page.traces} empty={t().noTurns}>
          {(rows) => <Table label={title} rows={rows} columns={all} />}
        </Paged>
      </Card>
    </>
  );
}
