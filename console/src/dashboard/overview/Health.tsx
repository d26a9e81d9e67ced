import { CircleCheck, TriangleAlert } from "lucide-preact";
import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { Card } from "../parts/layout";
import { t } from "./messages";

export function Health() {
  const { data, error } = useLoad((signal) => api<Api["Readiness"]>("/ready", { accept: [503], signal }), [], 15_000);
  // A server that does not answer is told of above, and its last health would mislead.
  if (!data || error) return null;
  const checks = Object.entries(data.checks).sort(([, a], [, b]) => Number(a.ok) - Number(b.ok));
  const [tone, verdict] =
    data.status !== "ready"
      ? ["bad", t().notReady]
      : checks.every(([, { ok }]) => ok)
        ? ["good", t().healthy]
        : ["warn", t().lacking];
  return (
    <Card title={t().health} aside={<span class={`badge ${tone}`}>{verdict}</span>}>
      <ul class="checks">
        {checks.map(([name, { ok, detail }]) => (
          <li key={name} class={ok ? "good" : "warn"}>
            {ok ? <CircleCheck /> : <TriangleAlert />}
            <div>
              <strong>{t().checks[name] ?? name}</strong>
              <span class="visually-hidden">: {ok ? t().ok : t().notOk}</span>
              <p class="muted" lang="en">
                {detail}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
