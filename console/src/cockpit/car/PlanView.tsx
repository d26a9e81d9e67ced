import { formatNumber } from "../../shared/format";
import { SEATS, type Seat, type Signals, shown } from "./signals";

// Seen from above with its roof off, facing left. The middle of the car is y = 0, and the driver's side is below it.
const BODY = `M8 0C8-44 20-80 62-89C100-96 150-94 190-93H350C400-96 440-94 466-86C492-76 498-40 498 0
  S492 76 466 86C440 94 400 96 350 93H190C150 94 100 96 62 89C20 80 8 44 8 0Z`;
const CABIN = "M160-76C146-40 146 40 160 76L392 74C402 40 402-40 392-74Z";
const PLACES: Record<Seat, { x: number; side: 1 | -1 }> = {
  driver: { x: 236, side: 1 },
  passenger: { x: 236, side: -1 },
  rear_left: { x: 344, side: 1 },
  rear_right: { x: 344, side: -1 },
};
const LEVELS = [1, 2, 3];

function Chair({ car, seat, isSpeaker }: { car: Signals; seat: Seat; isSpeaker: boolean }) {
  const { x, side } = PLACES[seat];
  const heat = car.number(`seat.heat.${seat}`);
  const level = heat || car.number(`seat.vent.${seat}`);
  const tint = heat ? "#ff7a3d" : "#3fb4ff";
  return (
    <g transform={`translate(${x} ${side * 39})`}>
      <g class={car.on(`seat.massage.${seat}`) ? "knead" : ""}>
        <rect x="-26" y="-23" width="52" height="46" rx="12" fill="#4a5866" />
        <rect x="-22" y="-15" width="42" height="30" rx="7" fill="#5c6b7a" />
        <rect
          x="-26"
          y="-23"
          width="52"
          height="46"
          rx="12"
          class="part"
          data-part={`seat.${seat}`}
          style={{ fill: tint, opacity: level ? 0.45 + level * 0.17 : 0 }}
        />
        <rect x="16" y="-25" width="17" height="50" rx="8" fill="#738394" />
        <rect x="28" y="-12" width="11" height="24" rx="5" fill="#8d9cab" />
      </g>
      {LEVELS.map((step) => (
        <path
          key={step}
          d={`M-18 ${step * 10 - 20}q4-5 9 0t9 0 9 0`}
          class="part wave"
          style={{ opacity: level >= step ? 1 : level ? 0.25 : 0 }}
        />
      ))}
      <circle
        r="30"
        class="part"
        filter="url(#blur)"
        fill="#ffe3a1"
        style={{ opacity: car.on(`light.reading.${seat}`) ? 0.7 : 0 }}
      />
      <g class="part" style={shown(isSpeaker)}>
        <rect x="13" y="-20" width="16" height="40" rx="8" fill="#22b8b0" />
        <circle cx="19" r="10" fill="#e9fbfa" stroke="#0b7a80" stroke-width="1.5" />
      </g>
    </g>
  );
}

function SideWindow({ car, seat }: { car: Signals; seat: Seat }) {
  const { x, side } = PLACES[seat];
  const open = car.share(`window.${seat}`);
  return (
    <g transform={`translate(${x - 58} ${side * 83})`}>
      <path d="M0 0h98" class="pane-gap" />
      <path d="M0 0h98" class="part pane" pathLength="1" style={{ strokeDashoffset: open }} />
      {open > 0 && (
        <text x="56" y={side * 25}>
          {formatNumber(open * 100)}%
        </text>
      )}
    </g>
  );
}

function Air({ car }: { car: Signals }) {
  if (!car.on("climate.power")) return null;
  const streams = ([1, -1] as const).flatMap((side) => [27, 39, 51].map((y) => ({ side, y })));
  return (
    <g style={{ "--beat": `${1.9 - car.number("climate.fan") * 0.2}s` }}>
      {streams.map(({ side, y }) => (
        <path
          key={side * y}
          d={`M176 ${side * y}q22 0 44 ${side * (y - 39) * 0.6}`}
          class="flow"
          stroke={car.number(`climate.temperature.${side > 0 ? "driver" : "passenger"}`) > 23 ? "#ffb37a" : "#8fdcff"}
        />
      ))}
    </g>
  );
}

/** One side's wheels, lamps and mirror. */
function Flank({ car, side }: { car: Signals; side: 1 | -1 }) {
  return (
    <g transform={`scale(1 ${side})`}>
      <path d="M17 44Q26 72 56 82" class="lamp" stroke="#0d141c" stroke-width="7" />
      <path d="M17 44Q26 72 56 82" class="lamp" stroke="#dcecf7" stroke-width="2" />
      <path d="M22 54-50 26V108L34 74Z" class="part" fill="url(#plan-beam)" style={shown(car.headlights)} />
      <path d="M495 0Q495 62 470 80" class="lamp" stroke="#d9343c" stroke-width="3.5" />
      <g transform="translate(166 90)">
        <path
          d="M-4 0Q-2 16 8 19L12 16 8 0Z"
          class="part"
          fill="url(#plan-paint)"
          style={{ transform: `rotate(${car.on("mirror.folded") ? -62 : 0}deg)` }}
        />
      </g>
      <g transform="translate(126 0)">
        <path d="M0 4 12 52" class={`lamp ${car.on("wiper") ? "wipe" : ""}`} stroke="#05080c" stroke-width="2.5" />
      </g>
    </g>
  );
}

export function PlanView({ car, speaker, label }: { car: Signals; speaker: Seat; label: string }) {
  const { color, opacity } = car.ambient;
  const lid = (name: string) => `part lid ${car.on(name) ? "open" : ""}`;
  return (
    <svg class="plan" viewBox="-24 -120 550 240" role="img" aria-label={label}>
      <linearGradient id="plan-beam" x1="1" x2="0">
        <stop offset=".1" class="beam" stop-opacity=".8" />
        <stop offset="1" class="beam" stop-opacity="0" />
      </linearGradient>
      <linearGradient id="plan-paint" x2="0" y2="1">
        <stop offset="0" class="paint-dark" />
        <stop offset=".14" class="paint-mid" />
        <stop offset=".5" class="paint-light" />
        <stop offset=".86" class="paint-mid" />
        <stop offset="1" class="paint-dark" />
      </linearGradient>
      <path d={BODY} filter="url(#blur)" fill="#03070b" opacity=".3" transform="translate(0 5)" />
      <path d="M74-93h52M74 93h52M376-93h52M376 93h52" stroke="#10151b" stroke-width="12" stroke-linecap="round" />
      <path d={BODY} fill="url(#plan-paint)" />
      <path d="M28-40C20-16 20 16 28 40Q60 62 122 66C108 30 108-30 122-66Q60-62 28-40Z" class={lid("frunk")} />
      <path d="M452-62Q474-62 482-48C488-20 488 20 482 48Q474 62 452 62C462 30 462-30 452-62Z" class={lid("trunk")} />
      <path
        d="M136-76C114-40 114 40 136 76Q160 88 190 88H380Q416 84 442 64C454 30 454-30 442-64Q416-84 380-88H190Q160-88 136-76Z"
        fill="#0f1821"
      />
      <path
        d="M138-70C119-36 119 36 138 70L154 72C140 36 140-36 154-72Z"
        class={`part screen ${car.on("climate.defrost.front") ? "warm" : ""}`}
      />
      <path
        d="M400-70C410-36 410 36 400 70L438 58C448 28 448-28 438-58Z"
        class={`part screen ${car.on("climate.defrost.rear") ? "warm" : ""}`}
      />
      <path d={CABIN} fill="#212b36" />
      <g class="part" data-part="ambient" fill="none" style={{ stroke: color, opacity }}>
        <path d={CABIN} filter="url(#blur)" stroke-width="14" />
        <path d={CABIN} stroke-width="2.5" stroke-linejoin="round" />
      </g>
      <path d="M162-72C149-38 149 38 162 72H177C172 30 172-30 177-72Z" fill="#36424f" />
      <rect x="178" y="-9" width="96" height="18" rx="7" fill="#36424f" />
      <rect x="175" y="-15" width="5" height="30" rx="2" fill="#5cd6cf" />
      <rect
        x="186"
        y="22"
        width="8"
        height="34"
        rx="4"
        class="part"
        style={{ fill: car.on("steering.heat") ? "#ff7a3d" : "#8d9cab" }}
      />
      {SEATS.map((seat) => (
        <g key={seat}>
          <Chair car={car} seat={seat} isSpeaker={seat === speaker} />
          <SideWindow car={car} seat={seat} />
        </g>
      ))}
      <Air car={car} />
      <g class="part" style={shown(car.on("sunroof"))}>
        <rect x="200" y="-66" width="92" height="132" rx="12" class="roof-gap" />
        <rect
          x="200"
          y="-66"
          width="92"
          height="132"
          rx="12"
          class="part roof-glass"
          style={{ transform: `translateX(${96 * car.share("sunroof")}px)` }}
        />
      </g>
      <Flank car={car} side={1} />
      <Flank car={car} side={-1} />
    </svg>
  );
}
