import { useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";

/** A request that a person starts, with its last result or problem. It does not start again while it runs. */
export function useAction<Input extends unknown[], Result>(act: (...input: Input) => Promise<Result>) {
  const [state, setState] = useState<{ isBusy?: boolean; result?: Result; error?: ApiError }>({});
  const run = async (...input: Input) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      setState({ result: await act(...input) });
    } catch (error) {
      setState({ error: ApiError.from(error) });
    }
  };
  return { ...state, run };
}

/** A form's text fields, trimmed. Nothing is submitted. */
export function fields(event: SubmitEvent): Record<string, string> {
  event.preventDefault();
  const form = new FormData(event.target as HTMLFormElement, event.submitter);
  return Object.fromEntries([...form].map(([name, value]) => [name, String(value).trim()]));
}
