import { KeyRound, Moon, Sun } from "lucide-preact";
import { apiKey, askForKey } from "./api/key";
import { language, switchLanguage } from "./i18n";
import { PAGES, type PageName, pageLink } from "./links";
import logo from "./logo.svg";
import { t } from "./messages";
import { switchTheme, theme } from "./theme";

export function Header({ page }: { page: PageName }) {
  const isDark = theme.value === "dark";
  const themeLabel = t().toTheme[isDark ? "light" : "dark"];
  return (
    <header class="header">
      {/* Not a link to `#main`, which would disturb a page that keeps its place in the fragment. */}
      <button type="button" class="button skip" onClick={focusMain}>
        {t().skip}
      </button>
      <a class="brand" href={pageLink("cockpit")} aria-label="Glovebox">
        <img src={logo} alt="" width="28" height="28" />
        <span>Glovebox</span>
      </a>
      <nav aria-label={t().navigation}>
        {PAGES.map((name) => (
          <a key={name} href={pageLink(name)} aria-current={name === page ? "page" : undefined}>
            {t().pages[name]}
          </a>
        ))}
      </nav>
      <button type="button" class="icon-button" title={t().otherLanguage} onClick={switchLanguage}>
        {language.value === "en" ? <span lang="zh-CN">中文</span> : <span lang="en">EN</span>}
      </button>
      <button type="button" class="icon-button" aria-label={themeLabel} title={themeLabel} onClick={switchTheme}>
        {isDark ? <Sun /> : <Moon />}
      </button>
      <button
        type="button"
        class={`icon-button ${apiKey.value ? "active" : ""}`}
        aria-label={t().key.title}
        title={t().key.title}
        onClick={askForKey}
      >
        <KeyRound />
      </button>
    </header>
  );
}

function focusMain() {
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1");
  main?.focus();
}
