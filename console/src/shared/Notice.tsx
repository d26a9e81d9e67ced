import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { ApiError } from "./api/client";
import { askForKey } from "./api/key";
import { t } from "./messages";

const ICONS = { info: Info, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone: keyof typeof ICONS;
  title: string;
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

export function Notice({ tone, title, children, actions }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <div class="notice-text">
        <strong>{title}</strong>
        {children}
      </div>
      {actions && <div class="notice-actions">{actions}</div>}
    </div>
  );
}

function explain({ status, code, retryAfterSeconds }: ApiError): string[] {
  const { problems } = t();
  if (code === "unreachable") return problems.unreachable;
  if (code === "missing_key") return problems.missingKey;
  if (status === 401) return problems.badKey;
  if (code === "missing_scope" || code === "wrong_vehicle") return problems.forbidden;
  if (status === 429) return problems.limited(retryAfterSeconds);
  return status >= 500 ? problems.unavailable : problems.refused;
}

/** Says what is wrong and what to do, and then the server's own words. */
export function ProblemNotice({ error, onRetry }: { error: ApiError; onRetry?: () => void }) {
  const [title = "", advice] = explain(error);
  const needsKey = error.status === 401 || error.status === 403;
  const actions = (
    <>
      {needsKey && (
        <button type="button" class="button small" onClick={askForKey}>
          {t().key.enter}
        </button>
      )}
      {onRetry && (
        <button type="button" class="button small" onClick={onRetry}>
          {t().retry}
        </button>
      )}
    </>
  );
  return (
    <Notice tone="bad" title={title} actions={(needsKey || onRetry) && actions}>
      {advice && <p>{advice}</p>}
      {error.code !== "unreachable" && error.code !== "missing_key" && <p class="muted">{error.message}</p>}
    </Notice>
  );
}
