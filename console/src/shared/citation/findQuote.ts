/** Where the quote starts and ends in the text. White space does not count, since a quote's lines may be broken anew. */
export function findQuote(text: string, quote: string): [start: number, end: number] | undefined {
  const wanted = quote.replace(/\s/g, "");
  const at = wanted ? text.replace(/\s/g, "").indexOf(wanted) : -1;
  if (at < 0) return undefined;
  const places = Array.from(text.matchAll(/\S/g), (match) => match.index);
  return [places[at] ?? 0, (places[at + wanted.length - 1] ?? 0) + 1];
}
