import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { language } from "../../shared/i18n";
import { t as common } from "../messages";
import { Select } from "../parts/filters";
import { Await, Card, Head } from "../parts/layout";
import { Table } from "../parts/Table";
import { refine, route } from "../route";
import { t } from "./messages";

type Skill = Api["SkillEntry"];

const domainName = (domain: string) => t().domains[domain] ?? domain;

/** Those that hold every word, in either language: first those with a name that begins with one, and last by example. */
function search(skills: Skill[], query: string): Skill[] {
  const words = query.toLowerCase().trim().split(/\s+/);
  const hold = (texts: unknown[]) => words.every((word) => texts.join(" ").toLowerCase().includes(word));
  const names = (skill: Skill) => [skill.id, skill.tool, ...Object.values(skill.name)];
  const begins = (skill: Skill) => names(skill).some((name) => words.some((word) => name?.startsWith(word)));
  const rank = (skill: Skill) => Number(!begins(skill)) + Number(!hold(names(skill)));
  return skills
    .filter((skill) => hold([...names(skill), domainName(skill.domain), ...Object.values(skill.examples)]))
    .sort((a, b) => rank(a) - rank(b));
}

export function Skills() {
  const loaded = useLoad((signal) => api<Api["SkillCatalog"]>("/api/v1/skills", { signal }), []);
  return (
    <>
      <Head title={common().views.skills} about={t().skillsAbout} />
      <Await loaded={loaded}>{(catalog) => <Catalog {...catalog} />}</Await>
    </>
  );
}

function Catalog({ skills, counts, hash }: Api["SkillCatalog"]) {
  const { q = "", domain = "" } = route.value.query;
  const found = search(skills, q).filter((skill) => !domain || skill.domain === domain);
  const domains = Object.entries(counts.domains).map(([name, count]) => [name, `${domainName(name)} (${count})`]);
  return (
    <Card>
      <div class="controls">
        <label class="wide">
          {t().searchSkills}
          <input class="field" type="search" value={q} onInput={(event) => refine({ q: event.currentTarget.value })} />
        </label>
        <Select
          label={t().domain}
          name="domain"
          value={domain}
          options={Object.fromEntries([["", common().any], ...domains])}
        />
      </div>
      <p class="muted" role="status">
        {t().shown(found.length, skills.length, hash)}
      </p>
      {found.length > 0 && (
        <Table
          label={common().views.skills}
          rows={found}
          id={(skill) => skill.id}
          columns={[
            { name: t().skill, kind: "main", cell: about },
            { name: t().domain, kind: "short", cell: (skill) => domainName(skill.domain) },
            { name: t().tool, cell: (skill) => skill.tool && <code class="id">{skill.tool}</code> },
            { name: t().takes, cell: takes },
          ]}
        />
      )}
    </Card>
  );
}

function about(skill: Skill) {
  return (
    <>
      <p class="row">
        <strong>{skill.name[language.value]}</strong>
        <code class="muted">{skill.id}</code>
        {skill.sensitive && <span class="badge warn">{t().sensitive}</span>}
        {!skill.tool && <span class="badge">{skill.sensor ? t().sensor : t().never}</span>}
      </p>
      <p class="muted">{skill.examples[language.value]?.join(" · ")}</p>
    </>
  );
}

function takes({ tool, sensor, values, zones }: Skill) {
  if (!tool && !sensor) return null;
  return (
    <div class="takes" lang="en">
      {values}
      <p class="muted">{zones.join(", ")}</p>
    </div>
  );
}
