import type { Api } from "../../shared/api/types";
import { formatNumber } from "../../shared/format";
import { Facts, Notes } from "../parts/layout";
import { t } from "./messages";

/** What an ingest found. Counts of zero are left out. */
export function Report({ report }: { report: Api["IngestReport"] }) {
  const count = (value?: number) => (value ? formatNumber(value) : "");
  const reused = report.vectors_reused ? ` (${t().reused(count(report.vectors_reused))})` : "";
  return (
    <>
      <Facts
        facts={[
          [t().format, report.format],
          [t().pages, count(report.pages)],
          [t().pagesRead, count(report.pages_read)],
          [t().pagesScanned, count(report.pages_scanned)],
          [t().pagesEmpty, count(report.pages_empty)],
          [t().pagesOfNavigation, count(report.pages_of_navigation)],
          [t().passages, count(report.passages)],
          [t().tables, count(report.tables)],
          [t().figures, count(report.figures)],
          [t().vectors, count(report.vectors) + reused],
        ]}
      />
      <Notes title={t().warnings} notes={report.warnings ?? []} />
    </>
  );
}
