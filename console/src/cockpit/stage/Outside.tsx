import { FlaskConical, TriangleAlert } from "lucide-preact";
import { formatNumber } from "../../shared/format";
import { Scene } from "../car/Scene";
import type { Signals } from "../car/signals";
import { car, isSimulated, isStale } from "../vehicle";
import { t } from "./messages";
import { Status } from "./Status";

const LOW_BATTERY = 20;

function Gauges({ car }: { car: Signals }) {
  const level = car.number("battery.level");
  return (
    <>
      <p class="speedometer">
        <strong>{formatNumber(car.number("speed"))}</strong>
        <span>km/h</span>
        <b>{car.text("gear")}</b>
      </p>
      <p class={`battery ${level < LOW_BATTERY ? "low" : ""}`}>
        <span class="visually-hidden">{t().controls.battery}</span>
        <span>{formatNumber(car.number("battery.range"))} km</span>
        <strong>{formatNumber(level)}%</strong>
        <span class="cell">
          <i style={{ width: `${level}%` }} />
        </span>
      </p>
    </>
  );
}

/** The car on its road, with its gauges. */
export function Outside() {
  const isKnown = isSimulated.value !== undefined;
  return (
    <section class={`outside panel ${isStale.value ? "stale" : ""}`} aria-label={t().sideView}>
      <Scene car={car.value} label={t().sideView} />
      <div class="gauges">
        {isKnown && <Gauges car={car.value} />}
        <p class={`badge banner ${isKnown ? "warn" : ""}`}>
          {isSimulated.value ? <FlaskConical /> : <TriangleAlert />}
          {isKnown ? t()[isSimulated.value ? "simulated" : "real"] : t().unknown}
          {isKnown && isStale.value && ` · ${t().stale}`}
        </p>
      </div>
      <Status car={car.value} />
    </section>
  );
}
