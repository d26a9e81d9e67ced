/** Text with what stands between backticks as code. The server's descriptions are English. */
export function Prose({ text, lang = "en" }: { text?: string; lang?: string }) {
  if (!text) return null;
  return (
    <span lang={lang}>{text.split("`").map((part, place) => (place % 2 ? <code key={part}>{part}</code> : part))}</span>
  );
}
