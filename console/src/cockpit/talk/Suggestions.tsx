import { Bell, BookOpen, Lightbulb, Navigation, Package, Sofa, WandSparkles, Wind } from "lucide-preact";
import { emergency, turns } from "./conversation";
import { t } from "./messages";
import { SayButton } from "./SayButton";

const ICONS = {
  lights: Lightbulb,
  manual: BookOpen,
  trunk: Package,
  windows: Wind,
  comfort: Sofa,
  route: Navigation,
  reminder: Bell,
  scene: WandSparkles,
};
const NAMES = Object.keys(ICONS) as (keyof typeof ICONS)[];

export function Welcome() {
  return (
    <div class="welcome">
      <h2>{t().welcome.title}</h2>
      <p class="muted">{t().welcome.text}</p>
      <div class="suggestions">
        {NAMES.map((name) => {
          const Icon = ICONS[name];
          return (
            <SayButton key={name} class="suggestion" text={t().suggestions[name]}>
              <span class="emblem">
                <Icon />
              </span>
              {t().suggestions[name]}
            </SayButton>
          );
        })}
      </div>
    </div>
  );
}

/** For a visitor who took a suggestion, the next ones. They stay away while the car asks or warns. */
export function MoreToTry() {
  const all = Object.values(t().suggestions);
  const last = turns.value.at(-1)?.reply;
  const said = turns.value.map((turn) => turn.text);
  const untried = all.filter((text) => !said.includes(text));
  if (emergency.value || last?.urgency) return null;
  if (!last || last.outcome.startsWith("needs_") || untried.length === all.length) return null;
  return (
    <div class="row more">
      {untried.slice(0, 2).map((text) => (
        <SayButton key={text} class="button small" text={text}>
          {text}
        </SayButton>
      ))}
    </div>
  );
}
