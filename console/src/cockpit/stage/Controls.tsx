import { ProblemNotice } from "../../shared/Notice";
import { SEATS, type Seat } from "../car/signals";
import { car, controlProblem, isSimulated, previewSensors, saveSensors, speaker } from "../vehicle";
import { t } from "./messages";

const GEARS = ["P", "R", "N", "D"];
/** The simulator starts with 360 km at 72%, and leaves it to its caller to keep the two in step. */
const KM_PER_PERCENT = 5;

interface SliderProps {
  name: string;
  signal: string;
  unit: string;
  max: number;
  toSensors: (value: number) => Record<string, unknown>;
}

function Slider({ name, signal, unit, max, toSensors }: SliderProps) {
  const value = Math.round(car.value.number(signal));
  return (
    <label class="control slider">
      <span>
        {name}
        <b aria-hidden="true">
          {value}
          {unit}
        </b>
      </span>
      <input
        type="range"
        max={max}
        value={value}
        aria-valuetext={`${value}${unit}`}
        style={{ "--filled": `${(100 * value) / max}%` }}
        onInput={(event) => previewSensors(toSensors(event.currentTarget.valueAsNumber))}
        onChange={saveSensors}
      />
    </label>
  );
}

function Sensors() {
  const words = t().controls;
  const gear = car.value.text("gear");
  const shift = (to: string) => {
    previewSensors(to === "P" ? { gear: to, speed: 0 } : { gear: to });
    saveSensors();
  };
  return (
    <>
      <Slider
        name={words.speed}
        signal="speed"
        unit=" km/h"
        max={160}
        toSensors={(speed) => (speed && gear === "P" ? { speed, gear: "D" } : { speed })}
      />
      <fieldset class="control">
        <legend>{words.gear}</legend>
        <div class="gears">
          {GEARS.map((name) => (
            <label key={name}>
              <input type="radio" name="gear" checked={name === gear} onChange={() => shift(name)} />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <Slider
        name={words.battery}
        signal="battery.level"
        unit="%"
        max={100}
        toSensors={(level) => ({ "battery.level": level, "battery.range": level * KM_PER_PERCENT })}
      />
    </>
  );
}

/** What a visitor may set that no command can. Of a real car, only who speaks. */
export function Controls() {
  const words = t().controls;
  const sit = (seat: string) => {
    speaker.value = seat as Seat;
  };
  return (
    <div class="controls panel">
      {isSimulated.value && (
        <div class="controls-head">
          <h2>{words.title}</h2>
          <span class="muted">{words.hint}</span>
        </div>
      )}
      {isSimulated.value && <Sensors />}
      <label class="control">
        <span>{words.speaker}</span>
        <select class="field" value={speaker.value} onChange={(event) => sit(event.currentTarget.value)}>
          {SEATS.map((seat) => (
            <option key={seat} value={seat}>
              {t().seats[seat]}
            </option>
          ))}
        </select>
      </label>
      {controlProblem.value && <ProblemNotice error={controlProblem.value} />}
    </div>
  );
}
