import { SEATS, type Seat, type Signals, shown } from "./signals";

/** The outline of the side windows together. */
export const GLASSHOUSE =
  "M236 101C276 72 314 48 358 40C412 31 480 31 528 40C568 48 606 63 642 83C560 92 400 98 236 101Z";

const FRONT_PANE = "M268 104 281 60 340 26H436L424 104Z";
const REAR_PANE = "M430 104 442 26H548L578 104Z";

function Pane({ car, seat, fill }: { car: Signals; seat: Seat; fill: string }) {
  const isFront = seat === "driver" || seat === "passenger";
  // A pane's top starts above the frame, so the first few percent take up that slack.
  const drop = car.on(`window.${seat}`) ? 10 + 68 * car.share(`window.${seat}`) : 0;
  return (
    <g class="part" data-part={`window.${seat}`} style={{ transform: `translateY(${drop}px)` }}>
      <path d={isFront ? FRONT_PANE : REAR_PANE} fill={fill} stroke="#cfe8f5" stroke-opacity=".6" />
    </g>
  );
}

/** What is seen in and through the side windows, from the far panes to the near ones. */
export function SideCabin({ car }: { car: Signals }) {
  const { color, opacity } = car.ambient;
  const isReading = SEATS.some((seat) => car.on(`light.reading.${seat}`));
  return (
    <g>
      <clipPath id="glasshouse">
        <path d={GLASSHOUSE} />
      </clipPath>
      <linearGradient id="glass" x1="0" y1="0" x2="1" y2=".7">
        <stop offset="0" stop-color="#3d5f7a" stop-opacity=".92" />
        <stop offset=".5" stop-color="#22394d" stop-opacity=".86" />
        <stop offset=".505" stop-color="#132231" stop-opacity=".86" />
        <stop offset="1" stop-color="#0d1823" stop-opacity=".9" />
      </linearGradient>
      <g clip-path="url(#glasshouse)">
        <path d={GLASSHOUSE} class="far-side" />
        <Pane car={car} seat="passenger" fill="#3f64804d" />
        <Pane car={car} seat="rear_right" fill="#3f64804d" />
        <g fill="#202a35">
          <path d="M240 104 262 88Q290 86 304 92L308 104Z" />
          <rect x="318" y="76" width="7" height="36" rx="3.5" transform="rotate(-20 321 94)" />
          <path d="M380 104 386 82Q389 75 398 76L406 77Q412 79 411 87L409 104Z" />
          <rect x="396" y="51" width="16" height="24" rx="7" transform="rotate(10 404 63)" />
          <path d="M512 104 520 82Q523 76 531 77L560 82V104Z" />
          <rect x="531" y="56" width="15" height="21" rx="7" transform="rotate(14 538 66)" />
        </g>
        <Pane car={car} seat="driver" fill="url(#glass)" />
        <Pane car={car} seat="rear_left" fill="url(#glass)" />
        <path d="M230 104 282 56 270 104ZM548 26H650V104H578Z" fill="#111d29" />
        <path
          d="M226 108 650 88"
          class="part"
          filter="url(#blur)"
          stroke-width="34"
          style={{ stroke: color, opacity }}
        />
        <ellipse
          cx="440"
          cy="38"
          rx="90"
          ry="20"
          class="part"
          filter="url(#blur)"
          fill="#ffe3a1"
          style={shown(isReading)}
        />
        <path d="M432 26H448L438 104H418ZM544 26H552L582 104H573Z" fill="#090e14" />
      </g>
      <path d={GLASSHOUSE} fill="none" stroke="#090e14" stroke-width="5" stroke-linejoin="round" />
      <path
        d="M232 101C274 69 313 45 357.5 37C412 28 480 28 528.5 37C570 45 610 61 649 83"
        fill="none"
        stroke="#e9f0f6"
        stroke-width="1.6"
        stroke-linecap="round"
      />
    </g>
  );
}
