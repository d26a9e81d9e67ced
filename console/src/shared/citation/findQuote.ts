/** Where the quote starts and ends in the text. White space does not count, since a quote's lines may be broken anew. */
export function findQuote(text: string, quote: string): [start: number, end: number] | undefined {
  const wanted = quote.replace(/\s/g, "");
  const at = wanted ? text.replace(/\s/g, "").indexOf(wanted) : -1;
  if (at < 0) return undefined;
  const places = Array.from(text.matchAll(/\S/g), (match) => match.index);
  return [places[at] ?? 0, (places[at + wanted.length - 1] ?? 0) + 1];
}

/** Shorter than this, a sentence may stand on a page by chance. */
const SHORTEST = 12;

/** Where the quote, and each sentence that the answer took from this text, stand: in order, and none overlapping. */
export function findQuoted(text: string, quote: string, answer: string): [start: number, end: number][] {
  const sentences = answer
    .split(/[\n…]|(?<=[.!?:])\s|(?<=[。！？：])/)
    .filter((part) => part.trim().length >= SHORTEST);
  const found = [quote, ...sentences].map((part) => findQuote(text, part)).filter((range) => range !== undefined);
  const merged: [number, number][] = [];
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && !text.slice(last[1], start).trim()) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
