import { Check, Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "./messages";

/** Absent where the browser has no clipboard, as over plain HTTP to another machine: so show the text as well. */
export function CopyButton({ text, label }: { text: string; label?: string }) {
  const [isCopied, setCopied] = useState(false);
  if (!navigator.clipboard) return null;
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  const name = isCopied ? t().copied : (label ?? t().copy);
  return (
    <button
      type="button"
      class="icon-button small"
      aria-label={name}
      title={name}
      onClick={copy}
      onBlur={() => setCopied(false)}
    >
      {isCopied ? <Check /> : <Copy />}
    </button>
  );
}
