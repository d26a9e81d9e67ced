import {
  AppWindow,
  BatteryWarning,
  Bell,
  Bookmark,
  ChevronRight,
  CloudSun,
  ExternalLink,
  Gauge,
  Globe,
  Info,
  type LucideIcon,
  MapPin,
  Package,
  Route,
  WandSparkles,
  Wrench,
} from "lucide-preact";
import type { Api } from "../../shared/api/types";
import { CopyButton } from "../../shared/CopyButton";
import { formatTime } from "../../shared/format";
import { t } from "./messages";
import type { Told } from "./notices";
import { Choices, SayButton } from "./SayButton";

/** By a word of the kind of a card or a notice. An operator may declare more kinds. */
const ICONS: [RegExp, LucideIcon][] = [
  [/scene/, WandSparkles],
  [/reminder/, Bell],
  [/memory/, Bookmark],
  [/place/, MapPin],
  [/route/, Route],
  [/weather/, CloudSun],
  [/order/, Package],
  [/desk|ticket/, Wrench],
  [/outside/, Globe],
  [/tyre/, Gauge],
  [/window/, AppWindow],
  [/range/, BatteryWarning],
];

function Emblem({ kind }: { kind: string }) {
  const Icon = ICONS.find(([word]) => word.test(kind))?.[1] ?? Info;
  return (
    <span class="emblem">
      <Icon />
    </span>
  );
}

function Row({ row, isCurrent }: { row: Api["CardRow"]; isCurrent: boolean }) {
  const text = (
    <span class="card-cells">
      <span>{row.label}</span>
      {row.detail && <span class="muted">{row.detail}</span>}
    </span>
  );
  // "The second one" means a row of the latest list, so an older card's rows say nothing.
  if (!row.say || !isCurrent) return <div class="card-row">{text}</div>;
  return (
    <SayButton class="card-row" text={row.say}>
      {text}
      <ChevronRight />
    </SayButton>
  );
}

/** An outside service chose the address and its label, so only the web is linked, and the host is shown. */
function Link({ url, label }: { url: string; label: string }) {
  const target = URL.canParse(url) ? new URL(url) : undefined;
  if (!target || !["http:", "https:"].includes(target.protocol)) return <p>{`${label} ${url}`}</p>;
  return (
    <a class="button" href={target.href} target="_blank" rel="noreferrer">
      {label}
      <span class="muted">{target.host}</span>
      <ExternalLink />
    </a>
  );
}

export function Card({ card, isCurrent }: { card: Api["Card"]; isCurrent: boolean }) {
  const origin = [card.source, card.at && formatTime(card.at)].filter(Boolean).join(" · ");
  return (
    <div class="card" data-kind={card.kind}>
      <div class="card-head">
        <Emblem kind={card.kind} />
        <h3>{card.title}</h3>
        {card.is_demo && <span class="badge warn">{t().demo}</span>}
      </div>
      {card.rows.map((row) => (
        <Row key={row} row={row} isCurrent={isCurrent} />
      ))}
      {(card.code || card.link) && (
        <div class="card-row row">
          {card.code && (
            <span class="card-code">
              <code>{card.code}</code>
              <CopyButton text={card.code} label={t().copyCode} />
            </span>
          )}
          {card.link && <Link {...card.link} />}
        </div>
      )}
      {origin && <p class="card-origin muted">{origin}</p>}
    </div>
  );
}

/** What the car said first. It only suggests: a suggestion is sent when it is pressed. */
export function NoticeView({ notice, isCurrent }: { notice: Told; isCurrent: boolean }) {
  return (
    <li class={`card told ${notice.urgent ? "urgent" : ""}`}>
      {notice.items.map((item) => (
        <div key={item} class="card-head">
          <Emblem kind={item.kind} />
          <div class="stack">
            <p>{item.text}</p>
            {isCurrent && <Choices choices={item.suggestions} />}
          </div>
        </div>
      ))}
      <p class="card-origin muted">{`${t().carSays} · ${formatTime(notice.at_ms)}`}</p>
    </li>
  );
}
