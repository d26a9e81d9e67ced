import "./styles/layout.css";
import "./styles/car.css";
import "./styles/scene.css";
import "./styles/plan.css";
import "./styles/outside.css";
import "./styles/tiles.css";
import "./styles/sensors.css";
import "./styles/talk.css";
import "./styles/reply.css";
import "./styles/cards.css";
import "./styles/urgency.css";
import { useState } from "preact/hooks";
import { mount } from "../shared/mount";
import { Health } from "./Health";
import { Controls } from "./stage/Controls";
import { t } from "./stage/messages";
import { Outside } from "./stage/Outside";
import { Cabin, Climate, Media, Route } from "./stage/Tiles";
import { Emergency } from "./talk/Emergency";
import { notices } from "./talk/notices";
import { forgetWithKey } from "./talk/owner";
import { Talk } from "./talk/Talk";
import { car } from "./vehicle";

function Inside() {
  return (
    <div class="inside">
      <Cabin car={car.value} />
      <Climate car={car.value} />
      <Media car={car.value} />
      <Route car={car.value} />
      <Controls />
    </div>
  );
}

function Cockpit() {
  // A narrow screen has room for one of the two, under the car.
  const [view, setView] = useState<"talk" | "car">("talk");
  const [seen, setSeen] = useState("");
  const newest = notices.value.at(-1)?.id ?? "";
  if (view === "talk" && seen !== newest) setSeen(newest);
  return (
    <main class="cockpit" data-view={view}>
      <h1 class="visually-hidden">{t().title}</h1>
      <div class="alerts">
        <Emergency />
        <Health />
      </div>
      <div class="views">
        {(["talk", "car"] as const).map((name) => (
          <button key={name} type="button" aria-pressed={name === view} onClick={() => setView(name)}>
            {t().views[name]}
            {name === "talk" && seen !== newest && <span class="badge warn">{t().unseen}</span>}
          </button>
        ))}
      </div>
      <Talk />
      <Outside />
      <Inside />
    </main>
  );
}

forgetWithKey();
mount("cockpit", Cockpit);
