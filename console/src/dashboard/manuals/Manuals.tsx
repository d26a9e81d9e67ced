import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatNumber, formatTime } from "../../shared/format";
import { t as common } from "../messages";
import { Await, Card, Empty, Head } from "../parts/layout";
import { Table } from "../parts/Table";
import { href } from "../route";
import { t } from "./messages";
import { Upload } from "./Upload";

export function useDocuments() {
  return useLoad(async (signal) => (await api<Api["Documents"]>("/api/v1/documents", { signal })).documents, []);
}

export function Marks({ manual }: { manual: Api["Document"] }) {
  return (
    <>
      {manual.sample && <span class="badge info">{t().sample}</span>}
      {manual.held && <span class="badge warn">{t().held.mark}</span>}
      {manual.outdated && <span class="badge warn">{t().outdated}</span>}
    </>
  );
}

export function Manuals() {
  const loaded = useDocuments();
  const name = (manual: Api["Document"]) => (
    <span class="row">
      <a href={href("manuals", manual.id)}>{manual.name}</a>
      <Marks manual={manual} />
    </span>
  );
  return (
    <>
      <Head title={common().views.manuals} about={t().about} onRefresh={loaded.reload} />
      <Upload manuals={loaded.data ?? []} onDone={loaded.reload} />
      <Card title={t().stored}>
        <Await loaded={loaded}>
          {(manuals) =>
            manuals.length === 0 ? (
              <Empty>{t().none}</Empty>
            ) : (
              <Table
                label={t().stored}
                rows={manuals}
                columns={[
                  { name: t().name, kind: "main", cell: name },
                  { name: t().model, cell: ({ model }) => model && <span class="id">{model}</span> },
                  {
                    name: t().groups,
                    cell: ({ groups }) => groups.length > 0 && <span class="id">{groups.join(", ")}</span>,
                  },
                  { name: t().version, kind: "number", cell: (manual) => manual.version },
                  { name: t().pages, kind: "number", cell: (manual) => formatNumber(manual.pages) },
                  { name: t().published, kind: "short", cell: (manual) => formatTime(manual.published_at) },
                ]}
              />
            )
          }
        </Await>
      </Card>
    </>
  );
}
