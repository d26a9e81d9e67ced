import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { dropSecondClick } from "../../shared/clicks";
import { formatTime } from "../../shared/format";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { t as common } from "../messages";
import { Await, Card, Empty, Head } from "../parts/layout";
import { Table } from "../parts/Table";
import { useAction } from "../parts/useAction";
import { effect, type ToolResult } from "./Audit";
import { t } from "./messages";
import { Call } from "./Workings";

type Waiting = Api["WaitingCall"];

/** Counts up, so that the number in the navigation follows a decision at once. */
const decisions = signal(0);

export function useApprovals() {
  return useLoad((signal) => api<Api["Approvals"]>("/api/v1/approvals", { signal }), [decisions.value], 10_000);
}

export function Approvals() {
  const loaded = useApprovals();
  const told = useRef<HTMLDivElement>(null);
  const decide = useAction(async ({ id, tool }: Waiting, approve: boolean) => {
    try {
      const path = `/api/v1/approvals/${encodeURIComponent(id)}`;
      const { result } = await api<Api["Decision"]>(path, { body: { approve } });
      return { tool, result: result as ToolResult | null };
    } finally {
      // The button that had the focus goes with its row.
      told.current?.focus();
      decisions.value += 1;
    }
  });
  const once = (call: Waiting, approve: boolean) => (event: MouseEvent) => {
    dropSecondClick(event);
    decide.run(call, approve);
  };
  const buttons = (call: Waiting) => (
    <span class="buttons">
      <button type="button" class="button small primary" onClick={once(call, true)}>
        {t().approve}
      </button>
      <button type="button" class="button small" onClick={once(call, false)}>
        {t().decline}
      </button>
    </span>
  );
  const title = common().views.approvals;
  return (
    <>
      <Head title={title} about={t().approvalsAbout} onRefresh={loaded.reload} />
      <Card>
        <Await loaded={loaded}>
          {({ approvals, next }) => (
            <>
              {approvals.length > 0 && (
                <Table
                  label={title}
                  rows={approvals}
                  id={(call) => call.id}
                  columns={[
                    { name: t().action, kind: "main", cell: (call) => <Call tool={call.tool} of={call.arguments} /> },
                    { name: t().vehicle, cell: (call) => <code class="id">{call.vehicle_id}</code> },
                    { name: t().key, cell: (call) => call.key_id && <code class="id">{call.key_id}</code> },
                    { name: t().lapses, kind: "short", cell: (call) => formatTime(call.expires_at) },
                    { name: t().decision, cell: buttons },
                  ]}
                />
              )}
              {(next || approvals.length === 0) && <Empty>{next ? t().moreApprovals : t().noApprovals}</Empty>}
            </>
          )}
        </Await>
      </Card>
      <div ref={told} tabIndex={-1} class="told">
        {decide.error && <ProblemNotice error={decide.error} />}
        {decide.result && <Decided {...decide.result} />}
      </div>
    </>
  );
}

function Decided({ tool, result }: { tool: string; result: ToolResult | null }) {
  const hasFailed = result && result.status !== "success";
  return (
    <Notice tone={hasFailed ? "warn" : "info"} title={t()[hasFailed ? "notRun" : result ? "ran" : "declined"](tool)}>
      <p>{effect(result)}</p>
    </Notice>
  );
}
