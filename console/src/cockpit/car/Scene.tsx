import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SideView } from "./SideView";
import type { Signals } from "./signals";

/** The landscape repeats at this width, which is how far `roll-land` moves it. */
const TILES = [-2400, -1200, 0, 1200];
const FAR_HILLS = "M0 150C120 150 170 46 300 46S450 128 560 128 720 40 860 40 1060 150 1201 150V232H0Z";
const NEAR_HILLS = "M0 176C140 176 200 128 340 128S560 196 700 196 880 140 980 140 1100 176 1201 176V232H0Z";
const CLOUD = "M0 0a11 11 0 0 1 3-22 21 21 0 0 1 39-9 16 16 0 0 1 28 7 12 12 0 0 1 14 24z";
const TREE = "M-2 0v-10c-20-2-14-30 2-52c16 22 22 50 2 52v10z";
const TREES = [300, 336, 812, 846, 1108, 1136];
/** The speed, in km/h, at which the style sheet's animations play as written. */
const PACE = 50;

function Layer({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <g class={`land ${name}`}>
      {TILES.map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          {children}
        </g>
      ))}
    </g>
  );
}

/** The theme shows the clouds or the stars. */
function Sky() {
  return (
    <>
      <g class="stars">
        {Array.from({ length: 90 }, (_, index) => (
          <circle
            key={index}
            cx={((index * index * 97) % 1801) - 500}
            cy={40 - ((index * 61) % 331)}
            r={0.7 + (index % 3) * 0.35}
          />
        ))}
      </g>
      <g class="sun">
        <circle cx="92" cy="30" r="58" opacity=".07" />
        <circle cx="92" cy="30" r="41" opacity=".12" />
        <circle cx="92" cy="30" r="22" />
      </g>
      <Layer name="clouds">
        <path d={CLOUD} transform="translate(150 -6)" />
        <path d={CLOUD} transform="translate(590 -44) scale(.7)" />
        <path d={CLOUD} transform="translate(1090 44) scale(.6)" />
      </Layer>
    </>
  );
}

/** The car from the side, on a road that moves at its speed. */
export function Scene({ car, label }: { car: Signals; label: string }) {
  const svg = useRef<SVGSVGElement>(null);
  const speed = car.number("speed");
  // A new rate keeps each animation's place, where a new duration would make it jump.
  useEffect(() => {
    for (const animation of svg.current?.getAnimations({ subtree: true }) ?? []) {
      const isRolling = animation instanceof CSSAnimation && animation.animationName.startsWith("roll-");
      if (isRolling && speed) animation.playbackRate = speed / PACE;
    }
  }, [speed]);
  return (
    <svg
      ref={svg}
      class={`scene ${speed ? "moving" : ""} ${car.text("gear") === "R" ? "reversing" : ""}`}
      viewBox="-125 -78 1000 392"
      preserveAspectRatio="xMidYMax meet"
      role="img"
      aria-label={label}
    >
      <Sky />
      <Layer name="far">
        <path d={FAR_HILLS} />
      </Layer>
      <Layer name="near">
        <path d={NEAR_HILLS} />
      </Layer>
      <Layer name="trees">
        {TREES.map((x, index) => (
          <path key={x} d={TREE} transform={`translate(${x} 222) scale(${1 + (index % 3) / 5})`} />
        ))}
      </Layer>
      <rect class="road" x="-2400" y="220" width="4800" height="200" />
      <Layer name="lane">
        <path d="M0 268h1200" />
      </Layer>
      <g class="pull-up">
        <SideView car={car} />
      </g>
    </svg>
  );
}
