import { ChevronLeft, RefreshCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Loaded } from "../../shared/api/useLoad";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { t } from "../messages";
import { href } from "../route";

interface HeadProps {
  title: string;
  about?: string;
  /** The list that this is one of. */
  parent?: keyof ReturnType<typeof t>["views"];
  onRefresh?: () => void;
  children?: ComponentChildren;
}

export function Head({ title, about, parent, onRefresh, children }: HeadProps) {
  return (
    <div class="view-head">
      <div>
        {parent && (
          <a class="back" href={href(parent)}>
            <ChevronLeft />
            {t().views[parent]}
          </a>
        )}
        <h1 tabIndex={-1}>{title}</h1>
        {about && <p class="muted">{about}</p>}
      </div>
      <div class="row">
        {children}
        {onRefresh && (
          <button type="button" class="button small" onClick={onRefresh}>
            <RefreshCw />
            {t().refresh}
          </button>
        )}
      </div>
    </div>
  );
}

interface CardProps {
  title?: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, aside, children }: CardProps) {
  return (
    <section class="panel card">
      {title && (
        <div class="card-head">
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** What was loaded last stays in sight under the problem that keeps it from being fresh. */
export function Await<T>({ loaded, children }: { loaded: Loaded<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, reload } = loaded;
  return (
    <>
      {error && <ProblemNotice error={error} onRetry={reload} />}
      {data === undefined ? !error && <Empty>{t().loading}</Empty> : children(data)}
    </>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <p class="empty" role="status">
      {children}
    </p>
  );
}

/** Names with their values. One without a value is left out. */
export function Facts({ facts }: { facts: [string, ComponentChildren][] }) {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** The server's own words, which are English. */
export function Notes({ notes, title = t().notes }: { notes: string[]; title?: string }) {
  if (notes.length === 0) return null;
  return (
    <Notice tone="warn" title={title}>
      {notes.map((note) => (
        <p key={note} lang="en">
          {note}
        </p>
      ))}
    </Notice>
  );
}

/** Arguments or signals, as `name: value`. */
export function Values({ of }: { of: unknown }) {
  const pairs = Object.entries(of ?? {}).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return pairs.length > 0 ? <code>{pairs.join(", ")}</code> : null;
}
