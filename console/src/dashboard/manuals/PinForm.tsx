import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { Dialog } from "../../shared/Dialog";
import { ProblemNotice } from "../../shared/Notice";
import { fields, useAction } from "../parts/useAction";
import { t } from "./messages";

/** What the form starts with. Without a topic, it asks for a question. */
export type Draft = Partial<Api["Fact"]> & { topic?: { id: string; name: string } };

interface Props {
  manual: Api["Document"];
  draft: Draft;
  onSaved: () => void;
  onClose: () => void;
}

const MAX_TEXT_CHARS = 200;

export function PinForm({ manual, draft, onSaved, onClose }: Props) {
  const words = t().facts;
  const { run, error } = useAction(async ({ question, page, quote = "", value, variant }: Record<string, string>) => {
    const body: Api["NewPin"] = { topic: draft.topic?.id, question, page: Number(page), quote, value, variant };
    await api(`/api/v1/documents/${manual.id}/pins`, { body });
    onSaved();
    onClose();
  });
  return (
    <Dialog title={draft.topic?.name ?? words.pinQuestion} onClose={onClose}>
      <form class="stack" onSubmit={(event) => run(fields(event))}>
        <p class="muted">{draft.topic ? words.topicAdvice : words.questionAdvice}</p>
        {!draft.topic && (
          <div class="controls">
            <label class="wide">
              {t().question}
              <input class="field" name="question" required maxLength={MAX_TEXT_CHARS} />
            </label>
          </div>
        )}
        <div class="controls">
          <label class="wide">
            {words.quote}
            <textarea class="field" name="quote" required rows={3} defaultValue={draft.quote} />
          </label>
        </div>
        <div class="controls">
          <label>
            {words.filePage}
            <input
              class="field"
              name="page"
              type="number"
              required
              min={1}
              max={manual.pages}
              defaultValue={draft.page}
            />
          </label>
          <label>
            {words.value}
            <input class="field" name="value" defaultValue={valueInQuote(draft)} />
          </label>
          <label>
            {words.variant}
            <input class="field" name="variant" maxLength={MAX_TEXT_CHARS} defaultValue={draft.variant ?? ""} />
          </label>
        </div>
        {error && <ProblemNotice error={error} />}
        <div class="row">
          <button type="submit" class="button primary">
            {words.pin}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** A drawn value may join several figures, and a pin's must stand in its quote as it is. */
function valueInQuote({ value, quote }: Draft): string {
  return value && quote?.includes(value) ? value : "";
}
