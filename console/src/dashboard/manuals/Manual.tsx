import { BookOpen, Download, Trash2, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, request } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { CitedPage } from "../../shared/citation/CitedPage";
import { Dialog } from "../../shared/Dialog";
import { formatTime } from "../../shared/format";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { save } from "../../shared/save";
import { t as common } from "../messages";
import { Await, Card, Empty, Facts, Head } from "../parts/layout";
import { fields, useAction } from "../parts/useAction";
import { href } from "../route";
import { FactSheet } from "./FactSheet";
import { Marks, useDocuments } from "./Manuals";
import { t } from "./messages";
import { Report } from "./Report";
import { NextVersion } from "./Upload";
import { dismissJobsOf, groupNames, remember } from "./uploads";

type Props = { manual: Api["Document"] };

const pathOf = (manual: Api["Document"]) => `/api/v1/documents/${manual.id}`;

export function Manual({ id }: { id: string }) {
  const loaded = useDocuments();
  const manual = loaded.data?.find((one) => one.id === id);
  // A key that keeps the manuals lists them all, but reads only those of its groups.
  const isShut = useLoad(
    async (signal) => {
      if (!manual?.groups.length) return false;
      return (await request(`${pathOf(manual)}/pages/1`, { signal, accept: [404] })).status === 404;
    },
    [manual?.groups],
  ).data;
  const [dialog, setDialog] = useState<"read" | "remove">();
  const close = () => setDialog(undefined);
  return (
    <>
      <Head title={manual?.name ?? common().views.manuals} about={manual?.model ?? undefined} parent="manuals">
        {manual && (
          <>
            <Marks manual={manual} />
            <button type="button" class="button small" onClick={() => setDialog("read")}>
              <BookOpen />
              {t().read}
            </button>
            <a class="button small" href={href("retrieval", "", { document: id })}>
              {t().searchIt}
            </a>
            <button type="button" class="button small danger" onClick={() => setDialog("remove")}>
              <Trash2 />
              {t().remove}
            </button>
          </>
        )}
      </Head>
      <Await loaded={loaded}>{() => !manual && <Empty>{t().gone}</Empty>}</Await>
      {manual && (
        <>
          {isShut && (
            <Notice tone="warn" title={t().shut}>
              <p>{t().shutAdvice(manual.groups.join(", "))}</p>
            </Notice>
          )}
          {!manual.sample && <NextVersion manual={manual} onDone={loaded.reload} />}
          <Versions manual={manual} />
          <Groups manual={manual} onSaved={loaded.reload} />
          {isShut === false && <FactSheet manual={manual} />}
          {dialog === "remove" && <Removal manual={manual} onClose={close} />}
          {dialog === "read" && (
            <CitedPage citation={{ document_id: id, document: manual.name, page: 1, quote: "" }} onClose={close} />
          )}
        </>
      )}
    </>
  );
}

function Versions({ manual }: Props) {
  const path = pathOf(manual);
  const loaded = useLoad((signal) => api<Api["Versions"]>(`${path}/versions`, { signal }), [path, manual.version]);
  const download = useAction(async (version: number) => {
    const { original_url: url } = await api<Api["ManualPage"]>(`${path}/pages/1`, { query: { version } });
    if (url.startsWith("/")) save(manual.name, await (await request(url)).blob());
    else location.assign(url);
  });
  const [restoring, setRestoring] = useState<number>();
  const aside = (version: number) => (
    <span class="row">
      {version === manual.version && <span class="badge good">{t().answers}</span>}
      {version !== manual.version && (
        <button type="button" class="button small" onClick={() => setRestoring(version)}>
          <Undo2 />
          {t().rollBack}
        </button>
      )}
      <button type="button" class="button small" onClick={() => download.run(version)}>
        <Download />
        {t().original}
      </button>
    </span>
  );
  return (
    <>
      {restoring && <Rollback manual={manual} version={restoring} onClose={() => setRestoring(undefined)} />}
      {download.error && <ProblemNotice error={download.error} />}
      <Await loaded={loaded}>
        {({ versions }) =>
          versions.map(({ version, published_at, source, sha256, restored_from, report }) => (
            <Card key={version} title={t().versionN(version)} aside={aside(version)}>
              <Facts
                facts={[
                  [t().published, formatTime(published_at)],
                  ["SHA-256", `${sha256.slice(0, 16)}…`],
                  [t().source, source],
                  [t().restoredFrom, restored_from && t().versionN(restored_from)],
                ]}
              />
              {report && <Report report={report} />}
            </Card>
          ))
        }
      </Await>
    </>
  );
}

function Groups({ manual, onSaved }: Props & { onSaved: () => void }) {
  const { run, result, error } = useAction((groups: string) =>
    api(pathOf(manual), { method: "PATCH", body: { groups: groupNames(groups) } }).finally(onSaved),
  );
  return (
    <Card title={t().groups} aside={<span role="status">{Boolean(result) && t().saved}</span>}>
      <form class="controls" onSubmit={(event) => run(fields(event).groups ?? "")}>
        <label class="wide">
          {t().groupsHint}
          <input class="field" name="groups" defaultValue={manual.groups.join(", ")} />
        </label>
        <button type="submit" class="button">
          {t().save}
        </button>
      </form>
      {error && <ProblemNotice error={error} />}
    </Card>
  );
}

function Rollback({ manual, version, onClose }: Props & { version: number; onClose: () => void }) {
  const rollBack = async () => {
    remember([await api<Api["Job"]>(`${pathOf(manual)}/rollback`, { body: { version } })]);
    onClose();
    // Where its job's card is.
    scrollTo(0, 0);
  };
  return (
    <Question title={t().rollBackTitle(version)} about={t().rollBackAbout} onYes={rollBack} onClose={onClose}>
      <Undo2 />
      {t().rollBack}
    </Question>
  );
}

function Removal({ manual, onClose }: Props & { onClose: () => void }) {
  const remove = async () => {
    await api(pathOf(manual), { method: "DELETE" });
    dismissJobsOf(manual.id);
    location.replace(location.pathname + location.search + href("manuals"));
  };
  return (
    <Question title={t().removeTitle(manual.name)} about={t().removeAbout} onYes={remove} onClose={onClose}>
      <Trash2 />
      {t().remove}
    </Question>
  );
}

interface QuestionProps {
  title: string;
  about: string;
  onYes: () => Promise<void>;
  onClose: () => void;
  /** The label of the yes. */
  children: ComponentChildren;
}

function Question({ title, about, onYes, onClose, children }: QuestionProps) {
  const { run, error } = useAction(onYes);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{about}</p>
        {error && <ProblemNotice error={error} />}
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {t().keep}
          </button>
          <button type="button" class="button danger" onClick={() => run()}>
            {children}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
