import { GLASSHOUSE, SideCabin } from "./SideCabin";
import { type Signals, shown } from "./signals";
import { Wheel } from "./Wheel";

// The car faces left, so the driver's side is seen. Its nose is at x = 0, its tail at 760, and the ground at y = 250.
const BODY = `M24 217C12 216 4 210 3 200L0 172C0 158 5 147 17 140L34 139C76 122 140 110 210 104L204 96
  C250 66 295 37 346 27C402 17 480 17 540 28L538 35C596 48 652 73 700 95C724 105 734 120 738 142H758
  C761 156 760 174 757 188C755 202 746 210 730 212L671 217A68 68 0 1 0 545 218H205A68 68 0 1 0 79 217Z`;
const BONNET = "M17 140C52 117 122 102 204 96L210 104.500C140 110.5 76 122.5 34 139.500Z";
const TAILGATE = `M540 28C600 38 660 61 708 79L747 82C753 83 754 87 752 92L749 103C753 114 757 128 758 142H738
  C734 120 724 105 700 95.500C652 73.5 596 48.5 538 35.500Z`;
const ARCHES = "M79 217A68 68 0 1 1 205 218M545 218A68 68 0 1 1 671 217";

/** Its region is given outright, as a share of a thin shape's own box would cut the glow off. */
function Blur({ id, by }: { id: string; by: number }) {
  return (
    <filter id={id} filterUnits="userSpaceOnUse" x="-280" y="-140" width="1120" height="440">
      <feGaussianBlur stdDeviation={by} />
    </filter>
  );
}

/** The plan view uses the blurs too. */
function Paints() {
  return (
    <defs>
      <linearGradient id="paint" gradientUnits="userSpaceOnUse" x1="0" y1="18" x2="0" y2="218">
        <stop offset="0" class="paint-light" />
        <stop offset=".36" class="paint-mid" />
        <stop offset=".47" class="paint-light" />
        <stop offset=".62" class="paint-mid" />
        <stop offset="1" class="paint-dark" />
      </linearGradient>
      <linearGradient id="ends">
        <stop offset="0" stop-color="#04121c" stop-opacity=".35" />
        <stop offset=".09" stop-color="#04121c" stop-opacity="0" />
        <stop offset=".88" stop-color="#04121c" stop-opacity="0" />
        <stop offset="1" stop-color="#04121c" stop-opacity=".3" />
      </linearGradient>
      <linearGradient id="gleam">
        <stop offset="0" stop-color="#fff" stop-opacity="0" />
        <stop offset=".4" stop-color="#fff" />
        <stop offset="1" stop-color="#fff" stop-opacity="0" />
      </linearGradient>
      <linearGradient id="beam" x1="1" x2="0">
        <stop offset="0" class="beam" stop-opacity=".9" />
        <stop offset="1" class="beam" stop-opacity="0" />
      </linearGradient>
      <radialGradient id="shadow">
        <stop offset="0" stop-color="#03070b" stop-opacity=".75" />
        <stop offset=".7" stop-color="#03070b" stop-opacity=".45" />
        <stop offset="1" stop-color="#03070b" stop-opacity="0" />
      </radialGradient>
      <Blur id="blur" by={8} />
      <Blur id="slight-blur" by={3} />
      <clipPath id="body">
        <path d={BODY} />
      </clipPath>
    </defs>
  );
}

/** The reflections, creases and trim that give the flat outline its form. */
function Panels() {
  return (
    <g clip-path="url(#body)">
      <rect width="760" height="220" y="96" fill="url(#ends)" />
      <path d="M214 190C330 186 450 176 540 150L536 196 212 204Z" fill="#04121c" opacity=".2" />
      <path d="M214 190C330 186 450 176 540 150C460 184 340 195 214 196Z" fill="url(#gleam)" opacity=".45" />
      <path d="M60 134C180 108 480 104 730 100C480 108 200 113 60 134Z" fill="url(#gleam)" opacity=".85" />
      <g fill="none" filter="url(#slight-blur)" stroke-width="7">
        <path d="M72 152A79 79 0 0 1 208 146M540 148A79 79 0 0 1 676 148" stroke="#fff" opacity=".3" />
      </g>
      <g fill="none" stroke="#04121c" stroke-opacity=".42" stroke-width="1.2">
        <path d="M236 104C224 130 224 172 232 206M428 98C422 130 420 170 424 206" />
        <path d="M580 91C584 104 578 116 564 126C542 142 530 170 528 204M60 131 86 150M738 142 668 156" />
      </g>
      <g fill="#141b23">
        <path d="M200 206 550 202V222H200ZM0 203 84 207V222H0ZM668 196 760 180V222H668Z" />
        <path d="M2 176 30 178Q38 179 42 186L52 200 3 196Z" />
      </g>
      <path d={ARCHES} fill="none" stroke="#141b23" stroke-width="11" />
      <path d="M236 211 516 208" stroke="#c9d3dc" stroke-width="2" stroke-linecap="round" opacity=".7" />
      <path
        d="M374 119 406 118M520 114 552 113"
        stroke="#04121c"
        opacity=".55"
        stroke-width="6"
        stroke-linecap="round"
      />
      <path d="M374 118 406 117M520 113 552 112" stroke="#e9f0f6" stroke-width="3.5" stroke-linecap="round" />
      <path d="M722 178 757 172" stroke="#b3262b" stroke-width="3" />
    </g>
  );
}

function Lamps({ car }: { car: Signals }) {
  const isLit = car.headlights || car.on("light.position");
  return (
    <g>
      <path d="M5 153C22 143 52 135 84 132C70 146 40 155 3 161Z" fill="#0d141c" />
      <path d="M8 154C26 146 48 140 72 137" fill="none" stroke="#dcecf7" stroke-width="3" stroke-linecap="round" />
      <path d="M664 106 725 108Q731 115 733 122C706 120 682 115 664 106Z" fill="#3a0d12" />
      <path d="M678 109.5 727 114" stroke="#e5383f" stroke-width="3" stroke-linecap="round" />
      <g class="part" data-part="lamps" style={shown(isLit)}>
        <ellipse cx="26" cy="149" rx="36" ry="13" filter="url(#blur)" fill="#fff6d6" />
        <path d="M7 155C26 146 48 140 72 137" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" />
        <ellipse cx="722" cy="113" rx="34" ry="7" filter="url(#blur)" fill="#ff2d38" />
        <path d="M678 109.5 727 114" stroke="#ff8a8a" stroke-width="3.5" stroke-linecap="round" />
      </g>
      <g class="part" style={shown(car.on("light.fog.front"))}>
        <path d="M16 186-130 214V256L18 194Z" fill="url(#beam)" />
        <rect x="10" y="185" width="24" height="6" rx="3" fill="#fff3c4" />
      </g>
      <circle
        cx="748"
        cy="174"
        r="13"
        class="part"
        filter="url(#blur)"
        fill="#ff2d38"
        style={shown(car.on("light.fog.rear"))}
      />
      {car.on("light.hazard") && (
        <g class="blink" fill="#ffab1f">
          <path d="M50 139H84M670 110H704" stroke="#ffab1f" stroke-width="22" filter="url(#blur)" />
          <rect x="52" y="135" width="26" height="6" rx="3" />
          <rect x="674" y="107" width="28" height="6" rx="3" />
        </g>
      )}
    </g>
  );
}

function Charging({ car }: { car: Signals }) {
  const isOpen = car.on("charge_port") || car.on("charge.active");
  return (
    <g>
      <rect x="686" y="127" width="26" height="17" rx="5" fill="#0d141c" />
      <circle cx="699" cy="135.5" r="4.5" fill="none" stroke="#46e08a" stroke-width="2" />
      <rect
        x="685.5"
        y="126.5"
        width="27"
        height="18"
        rx="5"
        class="part charge-flap"
        fill="url(#paint)"
        stroke="#04121c66"
        style={{ transform: `scaleY(${isOpen ? -0.5 : 1})` }}
      />
      <g class="part" style={shown(car.on("charge.active"))} fill="none" stroke-linecap="round">
        <path d="M836 150C800 270 716 262 699 137" stroke="#141b23" stroke-width="6" />
        {car.on("charge.active") && <path d="M836 150C800 270 716 262 699 137" class="flow" stroke="#46e08a" />}
        <rect x="826" y="96" width="34" height="154" rx="9" fill="#27323e" />
        <path d="m846 110-9 14h12l-9 14" stroke="#46e08a" stroke-width="3" stroke-linejoin="round" />
      </g>
    </g>
  );
}

export function SideView({ car }: { car: Signals }) {
  const roof = car.share("sunroof");
  const turned = (isOpen: boolean, degrees: number) => ({ transform: `rotate(${isOpen ? degrees : 0}deg)` });
  return (
    <g>
      <Paints />
      <g class="part" data-part="headlights" style={shown(car.headlights)}>
        <path d="M14 146-170 138V236L12 160Z" fill="url(#beam)" filter="url(#slight-blur)" />
      </g>
      <path d="M14 144-220 70V190L12 160Z" class="part" fill="url(#beam)" style={shown(car.on("light.high_beam"))} />
      <ellipse cx="382" cy="243" rx="410" ry="26" fill="url(#shadow)" />
      <ellipse cx="142" cy="249" rx="90" ry="6" fill="url(#shadow)" />
      <ellipse cx="608" cy="249" rx="90" ry="6" fill="url(#shadow)" />
      <path d="M70 140 110 118H690V214L640 224H110L70 214Z" fill="#080b0f" />
      <path
        d="M24 139C60 120 124 106 206 99L212 110 36 146ZM540 31C600 42 660 66 706 88Q742 100 750 142H730L538 40Z"
        fill="#10161d"
      />

      <path d={`${BODY}${GLASSHOUSE}`} fill="url(#paint)" fill-rule="evenodd" />
      <Panels />
      <path d="M204 96C250 66 295 37 346 27L354 31C306 43 266 70 222 99Z" class="dark-glass" />
      <path d="M232 83C268 59 300 40 336 31" fill="none" stroke="#9cc4e0" stroke-opacity=".6" stroke-width="1.5" />
      <path d="M346 27C402 17 480 17 540 28L539 32C480 23 404 23 353 31Z" class="dark-glass" />
      <SideCabin car={car} />

      <path
        d="M362 24C390 19.5 420 18 452 18.500V23.500C420 23 390 24.5 363 28.500Z"
        class="part sunroof"
        data-part="sunroof"
        fill="#35597a"
        stroke="#b7d9ee"
        stroke-opacity={roof ? 0.9 : 0.2}
        style={{ transform: roof ? `translate(${72 * roof}px, -7px) rotate(${-5 + 6 * roof}deg)` : "none" }}
      />
      <g class="part bonnet" data-part="frunk" style={turned(car.on("frunk"), 30)}>
        <path d={BONNET} fill="url(#paint)" stroke="#04121c40" />
      </g>
      <g class="part tailgate" data-part="trunk" style={turned(car.on("trunk"), -42)}>
        <path d={TAILGATE} fill="url(#paint)" stroke="#04121c40" />
        <path d="M540 28C600 38 660 61 700 76L686 81C644 62 598 43 539 32Z" class="dark-glass" />
        <path d="M725 108 751 108 754 121 733 122Q731 115 725 108Z" fill="#3a0d12" />
        <path d="M729 114H751" stroke="#e5383f" stroke-width="3" stroke-linecap="round" />
      </g>
      <g class="part side-mirror" style={{ transform: `scaleX(${car.on("mirror.folded") ? 0.4 : 1})` }}>
        <path d="m266 104 6-9h12l-4 10Z" fill="#0d141c" />
        <path d="M264 92C266 83 280 79 294 80Q299 81 299 88T294 97C282 99 266 98 264 92Z" fill="url(#paint)" />
        <path d="M265 94Q282 96 298 93Q297 97 294 97.500C282 99.5 268 99 265 94Z" fill="#0d141c" />
      </g>
      <Lamps car={car} />
      <Wheel x={142} />
      <Wheel x={608} />
      <Charging car={car} />
    </g>
  );
}
