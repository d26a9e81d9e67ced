/** A description from the server, which is English, with what stands between backticks as code. */
export function Prose({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <span lang="en">{text.split("`").map((part, place) => (place % 2 ? <code key={part}>{part}</code> : part))}</span>
  );
}
