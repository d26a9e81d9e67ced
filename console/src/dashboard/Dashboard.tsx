import {
  Activity,
  BookOpen,
  FlaskConical,
  ListTodo,
  MessageSquare,
  MessagesSquare,
  ScrollText,
  Search,
  ShieldQuestionMark,
  Wrench,
} from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Approvals, useApprovals } from "./history/Approvals";
import { Audit } from "./history/Audit";
import { Trace } from "./history/Trace";
import { Sessions, Turns } from "./history/Turns";
import { Manual } from "./manuals/Manual";
import { Manuals } from "./manuals/Manuals";
import { Playground } from "./manuals/Playground";
import { t } from "./messages";
import { Overview } from "./overview/Overview";
import { Evaluation } from "./quality/Evaluation";
import { Evaluations } from "./quality/Evaluations";
import { Skills } from "./quality/Skills";
import { Unanswered } from "./quality/Unanswered";
import { href, route } from "./route";

const VIEWS = [
  { name: "overview", Icon: Activity, List: Overview },
  { name: "sessions", Icon: MessagesSquare, List: Sessions },
  { name: "turns", Icon: MessageSquare, List: Turns, One: Trace },
  { name: "unanswered", Icon: ListTodo, List: Unanswered },
  { name: "approvals", Icon: ShieldQuestionMark, List: Approvals },
  { name: "audit", Icon: ScrollText, List: Audit },
  { name: "manuals", Icon: BookOpen, List: Manuals, One: Manual },
  { name: "retrieval", Icon: Search, List: Playground },
  { name: "skills", Icon: Wrench, List: Skills },
  { name: "evaluations", Icon: FlaskConical, List: Evaluations, One: Evaluation },
] as const;

export function Dashboard() {
  const { id } = route.value;
  const view = VIEWS.find(({ name }) => name === route.value.view) ?? VIEWS[0];
  const waiting = useApprovals().data?.approvals.length;
  const [nav, main, isFirst] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null), useRef(true)];

  // On a phone the views are a strip that scrolls.
  useEffect(() => {
    const link = nav.current?.querySelector<HTMLElement>("[aria-current]");
    if (link) nav.current?.scrollTo(link.offsetLeft - (innerWidth - link.offsetWidth) / 2, 0);
  }, [view, Boolean(waiting)]);

  // A new view is announced and begins at its top, as a new page would.
  useEffect(() => {
    if (!isFirst.current) {
      main.current?.querySelector("h1")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    isFirst.current = false;
  }, [view, id]);

  return (
    <div class="dashboard">
      <nav ref={nav} class="views" aria-label={t().navigation}>
        {VIEWS.map(({ name, Icon }) => (
          <a key={name} href={href(name)} aria-current={name === view.name ? "page" : undefined}>
            <Icon />
            {t().views[name]}
            {name === "approvals" && Boolean(waiting) && <span class="badge warn">{waiting}</span>}
          </a>
        ))}
      </nav>
      <main ref={main}>{id && "One" in view ? <view.One key={id} id={id} /> : <view.List />}</main>
    </div>
  );
}
