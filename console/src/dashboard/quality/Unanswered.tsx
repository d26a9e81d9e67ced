import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatTime } from "../../shared/format";
import { t as common } from "../messages";
import { chosen, Segments } from "../parts/filters";
import { Await, Card, Empty, Head, Notes } from "../parts/layout";
import { href } from "../route";
import { t } from "./messages";

const PERIODS = [1, 7, 30];
const SIMILARITIES = [0.4, 0.5, 0.65];

export function Unanswered() {
  const query = {
    days: String(chosen("days", PERIODS, 7)),
    min_similarity: String(chosen("min_similarity", SIMILARITIES, 0.5)),
  };
  const loaded = useLoad((signal) => api<Api["Unanswered"]>("/api/v1/unanswered", { query, signal }), [query]);
  return (
    <>
      <Head title={common().views.unanswered} about={t().unansweredAbout} onRefresh={loaded.reload} />
      <div class="row">
        <Segments
          label={common().period}
          current={query}
          options={PERIODS.map((days) => [common().days(days), { days: String(days) }])}
        />
        <Segments
          label={t().grouping}
          current={query}
          options={t().groupings.map((name, place) => [name, { min_similarity: String(SIMILARITIES[place]) }])}
        />
      </div>
      <Await loaded={loaded}>
        {({ topics, notes }) => (
          <>
            <Notes notes={notes} />
            <Card>
              {topics.length === 0 ? (
                <Empty>{t().allAnswered}</Empty>
              ) : (
                <ol class="topics">
                  {topics.map((topic) => (
                    <Topic key={topic.wordings[0]?.trace_id} topic={topic} most={topics[0]?.turns ?? 1} />
                  ))}
                </ol>
              )}
            </Card>
          </>
        )}
      </Await>
    </>
  );
}

function Topic({ topic, most }: { topic: Api["UnansweredTopic"]; most: number }) {
  const [first, ...others] = topic.wordings;
  if (!first) return null;
  return (
    <li>
      <div class="count">
        <strong>{t().turns(topic.turns)}</strong>
        <span class="track">
          <i style={{ width: `${(100 * topic.turns) / most}%` }} />
        </span>
      </div>
      <div class="topic">
        <h2>
          <a class="clamp" href={href("turns", first.trace_id)}>
            {first.text}
          </a>
        </h2>
        {others.length > 0 && (
          <ul>
            {others.map(({ text, turns, trace_id }) => (
              <li key={trace_id}>
                <a class="clamp" href={href("turns", trace_id)}>
                  {text}
                  {turns > 1 && ` ×${turns}`}
                </a>
              </li>
            ))}
          </ul>
        )}
        <p class="row muted">
          <span class={`badge ${first.searched ? "info" : ""}`}>{first.searched ? t().searched : t().notSearched}</span>
          {t().vehicles(topic.vehicles)} · {t().last(formatTime(topic.last_at))}
        </p>
      </div>
      {first.searched && (
        <a class="button small" href={href("retrieval", "", { q: first.text, model: first.model ?? undefined })}>
          {t().search}
        </a>
      )}
    </li>
  );
}
