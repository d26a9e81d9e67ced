// What should have happened in a turn, to and from the fields of the review's form.
import { ApiError } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { t } from "./messages";

type Expectation = Api["Expectation"];

export function toFields(expected?: Expectation | null) {
  const signals = Object.entries(expected?.state ?? {}).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return {
    outcome: expected?.outcome ?? "",
    skill: expected?.skill ?? "",
    state: signals.join("; "),
    pages: expected?.pages?.join(", ") ?? "",
  };
}

/** Undefined if nothing is expected. Signals that were not edited stay exactly as they are in `stored`. */
export function fromFields(form: Record<string, string>, stored?: Expectation | null): Expectation | undefined {
  const { outcome, skill, state = "", pages } = form;
  const expected = {
    outcome: (outcome || undefined) as Api["Outcome"] | undefined,
    skill: skill || undefined,
    state: state === toFields(stored).state ? stored?.state : readSignals(state),
    pages: pages?.match(/\d+/g)?.map(Number),
  };
  return Object.values(expected).some(Boolean) ? expected : undefined;
}

function readSignals(text: string) {
  const pairs = text.split(/[;；]/).filter((pair) => pair.trim());
  return pairs.length > 0 ? Object.fromEntries(pairs.map(readSignal)) : undefined;
}

function readSignal(pair: string): [string, unknown] {
  const [, name, value] = /^\s*([^=\s]+)\s*=\s*(.+?)\s*$/.exec(pair) ?? [];
  if (!name || !value) throw new ApiError(422, "invalid_signal", t().badSignal(pair.trim()));
  try {
    return [name, JSON.parse(value)];
  } catch {
    // A text needs no quotes.
    return [name, value];
  }
}
