import { BookOpen, Download, Trash2 } from "lucide-preact";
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
import { Marks, useDocuments } from "./Manuals";
import { t } from "./messages";
import { Report } from "./Report";
import { NextVersion } from "./Upload";
import { dismissJobsOf, groupNames } from "./uploads";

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
  const aside = (version: number) => (
    <span class="row">
      {version === manual.version && <span class="badge good">{t().answers}</span>}
      <button type="button" class="button small" onClick={() => download.run(version)}>
        <Download />
        {t().original}
      </button>
    </span>
  );
  return (
    <>
      {download.error && <ProblemNotice error={download.error} />}
      <Await loaded={loaded}>
        {({ versions }) =>
          versions.map(({ version, published_at, source, sha256, report }) => (
            <Card key={version} title={t().versionN(version)} aside={aside(version)}>
              <Facts
                facts={[
                  [t().published, formatTime(published_at)],
                  ["SHA-256", `${sha256.slice(0, 16)}…`],
                  [t().source, source],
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

function Removal({ manual, onClose }: Props & { onClose: () => void }) {
  const { run, error } = useAction(async () => {
    await api(pathOf(manual), { method: "DELETE" });
    dismissJobsOf(manual.id);
    location.replace(location.pathname + location.search + href("manuals"));
  });
  return (
    <Dialog title={t().removeTitle(manual.name)} onClose={onClose}>
      <div class="stack">
        <p>{t().removeAbout}</p>
        {error && <ProblemNotice error={error} />}
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {t().keep}
          </button>
          <button type="button" class="button danger" onClick={() => run()}>
            <Trash2 />
            {t().remove}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
