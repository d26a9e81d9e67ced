import { Fan, type LucideIcon, Music, Navigation } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { formatNumber } from "../../shared/format";
import { PlanView } from "../car/PlanView";
import { SEATS, type Signals } from "../car/signals";
import { isSimulated, speaker } from "../vehicle";
import { t } from "./messages";

interface TileProps {
  name: "climate" | "media" | "route";
  Icon: LucideIcon;
  isOn: boolean;
  note?: string;
  children: ComponentChildren;
}

function Tile({ name, Icon, isOn, note, children }: TileProps) {
  const isKnown = isSimulated.value !== undefined;
  return (
    <section class={`tile panel ${name} ${isOn ? "on" : ""}`} aria-label={t()[name].title}>
      <span class="emblem">
        <Icon />
      </span>
      <div class="tile-head">
        <h2>{t()[name].title}</h2>
        <span>{isKnown && note}</span>
      </div>
      <div class="tile-body">{isKnown ? children : <strong>–</strong>}</div>
    </section>
  );
}

export function Climate({ car }: { car: Signals }) {
  const isOn = car.on("climate.power");
  const zones = { driver: t().seats.driver, passenger: t().seats.passenger, rear: t().rear };
  return (
    <Tile
      name="climate"
      Icon={Fan}
      isOn={isOn}
      note={isOn ? `${t().climate.fan} ${car.number("climate.fan")}` : t().off}
    >
      {Object.entries(zones).map(([zone, name]) => {
        const degrees = car.number(`climate.temperature.${zone}`);
        return (
          <p key={zone} class="zone">
            {/* A new key makes a new element, which plays the animation again. */}
            <strong key={degrees}>{degrees ? `${formatNumber(degrees, 1)}°` : "–"}</strong> <span>{name}</span>
          </p>
        );
      })}
    </Tile>
  );
}

export function Media({ car }: { car: Signals }) {
  const words = t().media;
  const isOn = car.on("media.playing");
  const source = words.sources[car.text("media.source")];
  const title = car.text("media.query") || (isOn ? words.playing : words.nothing);
  const volume = car.on("media.muted") ? words.muted : `${words.volume} ${car.number("media.volume")}`;
  const note = [!isOn && car.on("media.query") ? words.paused : source, volume].filter(Boolean).join(" · ");
  return (
    <Tile name="media" Icon={Music} isOn={isOn} note={source && note}>
      <strong key={title}>{title}</strong>
      <span class="equaliser">
        {[0, 1, 2, 3, 4].map((bar) => (
          <i key={bar} style={{ animationDelay: `${-0.37 * bar}s` }} />
        ))}
      </span>
    </Tile>
  );
}

export function Route({ car }: { car: Signals }) {
  const words = t().route;
  const isOn = car.on("nav.active");
  const stops = car.list("nav.waypoints");
  const title = car.text("nav.destination") || words.none;
  const note = stops.length > 0 ? `${words.via} ${stops.join(" · ")}` : words.active;
  return (
    <Tile name="route" Icon={Navigation} isOn={isOn} note={isOn ? note : undefined}>
      <strong key={title}>{title}</strong>
      <svg class="way" viewBox="0 0 96 26" aria-hidden="true">
        <path d="M5 20H26Q32 20 35 14T44 8H54Q60 8 63 13T72 18H78Q84 18 90 7" pathLength="1" />
        <circle cx="5" cy="20" r="3" />
        <circle cx="90" cy="7" r="4.5" />
      </svg>
    </Tile>
  );
}

export function Cabin({ car }: { car: Signals }) {
  const { seats, states } = t();
  const described = SEATS.flatMap((seat) => [
    ...(["heat", "vent", "massage"] as const)
      .filter((kind) => car.on(`seat.${kind}.${seat}`))
      .map((kind) => `${seats[seat]} ${states[kind]} ${car.number(`seat.${kind}.${seat}`)}`),
    ...(car.on(`window.${seat}`) ? [`${seats[seat]} ${states.window} ${car.number(`window.${seat}`)}%`] : []),
  ]);
  return (
    <div class="cabin panel">
      <PlanView car={car} speaker={speaker.value} label={[t().planView, ...described].join("; ")} />
    </div>
  );
}
