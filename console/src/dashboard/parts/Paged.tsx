import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api/client";
import { useLoad } from "../../shared/api/useLoad";
import { ProblemNotice } from "../../shared/Notice";
import { t } from "../messages";
import type { Query } from "../route";
import { Await, Empty } from "./layout";
import { useAction } from "./useAction";

/** A list of the API. Its later pages belong to the first that they followed, and go when that is loaded again. */
export function usePaged<Page extends { next?: string | null }>(path: string, query: Query) {
  const first = useLoad((signal) => api<Page>(path, { query, signal }), [path, query]);
  const [kept, keep] = useState<Page[]>([]);
  const pages = !first.data ? [] : kept[0] === first.data ? kept : [first.data];
  const cursor = pages.at(-1)?.next;
  const more = useAction(async () => keep([...pages, await api<Page>(path, { query: { ...query, cursor } })]));
  return { ...first, pages, more, hasMore: Boolean(cursor) };
}

interface Props<Page extends { next?: string | null }, Row> {
  list: ReturnType<typeof usePaged<Page>>;
  rows: (page: Page) => Row[];
  empty: ComponentChildren;
  children: (rows: Row[]) => ComponentChildren;
}

export function Paged<Page extends { next?: string | null }, Row>({ list, rows, empty, children }: Props<Page, Row>) {
  const all = list.pages.flatMap(rows);
  return (
    <Await loaded={list}>
      {() => (
        <>
          {all.length > 0 ? children(all) : !list.hasMore && <Empty>{empty}</Empty>}
          {list.more.error && <ProblemNotice error={list.more.error} />}
          {list.hasMore && (
            <button type="button" class="button more" aria-busy={list.more.isBusy} onClick={() => list.more.run()}>
              {all.length > 0 ? t().more : t().further}
            </button>
          )}
        </>
      )}
    </Await>
  );
}
