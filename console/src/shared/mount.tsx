import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/header.css";
import { effect } from "@preact/signals";
import { type ComponentType, render } from "preact";
import { Header } from "./Header";
import { locale } from "./i18n";
import { KeyDialog } from "./KeyDialog";
import type { PageName } from "./links";
import { t } from "./messages";
import { theme } from "./theme";

/** Starts a page under the shared header. `Page` renders the `<main>`. */
export function mount(name: PageName, Page: ComponentType) {
  effect(() => {
    document.documentElement.lang = locale.value;
    document.documentElement.dataset.theme = theme.value;
    document.title = `Glovebox · ${t().pages[name]}`;
  });
  render(
    <>
      <Header page={name} />
      <Page />
      <KeyDialog />
    </>,
    document.getElementById("app") ?? document.body,
  );
}
