import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../shared/api/client";
import { useLoad } from "../shared/api/useLoad";
import { ProblemNotice } from "../shared/Notice";
import { t } from "./messages";
import { type Description, type Operation, operations } from "./openapi";
import { Prose } from "./Prose";
import { Route } from "./Route";

const linked = signal(location.hash.slice(1));
addEventListener("hashchange", () => {
  linked.value = location.hash.slice(1);
});

export function Reference() {
  const { data, error, reload } = useLoad((signal) => api<Description>("/openapi.json", { signal }), []);
  // A new key loads it again, which must not empty the forms meanwhile.
  const [kept, keep] = useState<Description>();
  if (data && !kept) keep(data);
  return (
    <main class="reference">
      <div class="intro">
        <h1>
          {t().title} {kept && <span class="badge">{kept.info.version}</span>}
        </h1>
        <p class="muted">
          <Prose text={kept?.info.description} /> {t().about} <a href="openapi.json">openapi.json</a>
        </p>
        {error && <ProblemNotice error={error} onRetry={reload} />}
        {!kept && !error && <p role="status">{t().loading}</p>}
      </div>
      {kept && <Routes all={operations(kept)} />}
    </main>
  );
}

function Routes({ all }: { all: Operation[] }) {
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/);
  const tagOf = (operation: Operation) => operation.tags?.[0] ?? "other";
  const name = (tag: string) => t().tags[tag] ?? tag;
  const found = all.filter((one) => {
    const text = [one.method, one.path, one.summary, name(tagOf(one))].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const groups = [...new Set([...Object.keys(t().tags), ...all.map(tagOf)])]
    .map((tag) => ({ tag, routes: found.filter((operation) => tagOf(operation) === tag) }))
    .filter(({ routes }) => routes.length > 0);
  return (
    <>
      <div class="finder">
        <input
          class="field"
          type="search"
          aria-label={t().search}
          placeholder={t().search}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <p class="muted" role="status">
          {t().found(found.length)}
        </p>
        <nav aria-label={t().groups}>
          {groups.map(({ tag, routes }) => (
            <a key={tag} href={`#${tag}`}>
              {name(tag)} <span>{routes.length}</span>
            </a>
          ))}
        </nav>
      </div>
      <div class="groups">
        {groups.map(({ tag, routes }) => (
          <section key={tag} id={tag}>
            <h2>{name(tag)}</h2>
            <div class="panel">
              {routes.map((operation) => (
                <Route key={operation.id} operation={operation} isLinked={linked.value === operation.id} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
