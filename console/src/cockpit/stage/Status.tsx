import {
  AppWindow,
  CloudFog,
  Droplets,
  Fan,
  Flame,
  Lightbulb,
  LockOpen,
  type LucideIcon,
  Music,
  Navigation,
  PackageOpen,
  Phone,
  PlugZap,
  Sparkles,
  Sun,
  TriangleAlert,
  Zap,
} from "lucide-preact";
import { SEATS, type Signals } from "../car/signals";
import { lastChanged } from "../vehicle";
import { t } from "./messages";

/** The signals that the stage shows in some way of its own. */
const DRAWN =
  /^(window\.|seat\.(heat|vent|massage)\.|climate\.(temperature|power|fan|defrost)|ambient\.(power|color|brightness)|light\.(low|high|fog|hazard|reading|position)|media\.(query|playing|volume|muted|source)|nav\.(active|destination|waypoints)|(trunk|frunk|sunroof|wiper|charge_port|charge\.active|door\.locked|phone\.call|speed|gear|battery\.(level|range))$)/;

type State = [applies: unknown, icon: LucideIcon, text: string];

function states(car: Signals): State[] {
  const words = t().states;
  const windows = SEATS.filter((seat) => car.on(`window.${seat}`)).length;
  return [
    [car.on("trunk"), PackageOpen, words.trunk],
    [car.on("frunk"), PackageOpen, words.frunk],
    [windows, AppWindow, words.windows(windows)],
    [car.on("sunroof"), Sun, `${words.sunroof} ${car.number("sunroof")}%`],
    [car.values["door.locked"] === false, LockOpen, words.unlocked],
    [car.headlights, Lightbulb, car.on("light.high_beam") ? words.highBeam : words.headlights],
    [car.on("light.fog.front") || car.on("light.fog.rear"), CloudFog, words.fog],
    [car.on("light.hazard"), TriangleAlert, words.hazard],
    [car.on("ambient.power"), Sparkles, words.ambient],
    [car.on("wiper"), Droplets, words.wipers],
    [car.on("charge_port"), PlugZap, words.port],
    [car.on("charge.active"), Zap, words.charging],
    [car.on("phone.call"), Phone, `${words.call} ${car.text("phone.call")}`],
  ];
}

/** What the tiles show, for a narrow screen, which has them out of sight. */
function tiles(car: Signals): State[] {
  return [
    [car.on("climate.power"), Fan, `${car.number("climate.temperature.driver")}°`],
    [SEATS.some((seat) => car.on(`seat.heat.${seat}`)), Flame, t().states.seatHeat],
    [car.on("media.playing"), Music, car.text("media.query") || t().media.playing],
    [car.on("nav.active"), Navigation, car.text("nav.destination")],
  ];
}

function chips(all: State[], name?: string) {
  return all
    .filter(([applies]) => applies)
    .map(([, Icon, text]) => (
      <li key={text} class={name}>
        <Icon />
        <span>{text}</span>
      </li>
    ));
}

/** The drawing in words, and then whatever the last turn changed that is not drawn. */
export function Status({ car }: { car: Signals }) {
  const undrawn = lastChanged.value.filter((name) => !DRAWN.test(name)).slice(0, 3);
  const value = (raw: unknown) => (typeof raw === "boolean" ? t()[raw ? "on" : "off"] : String(raw ?? "–"));
  return (
    <ul class="status" aria-label={t().status}>
      {chips(states(car))}
      {chips(tiles(car), "of-tile")}
      {undrawn.map((name) => (
        <li key={name}>
          <span>
            {name} → <strong>{value(car.values[name])}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
