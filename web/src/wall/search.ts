/** Search by words of names and events, in any order, case or accent. The server's `SearchWords` has the same rules. */

const IGNORED = new Set(['v', 'vs', 'versus']);
/** Letters that Unicode does not split into a base and an accent. */
const LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', æ: 'ae', œ: 'oe', ß: 'ss', ı: 'i', ς: 'σ' };

function split(text: string): string {
  const folded = text.normalize('NFKD').replace(/[\p{M}'’ʼ`]/gu, '').toLowerCase().replace(/[^ -~]/g, (letter) => LETTERS[letter] ?? letter);
  return folded.replace(/\p{sc=Han}/gu, ' $& ').match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';
}

/** Makes "round 4" the one word `r:4:`, so that it finds neither board 4 nor round 41. */
const joinNumbers = (words: string) => words.replace(/(^| )(?:(r)(?:ound)?|(b)oard) ?0*(\d+)(?= |$)/g, '$1$2$3:$4:');

/** Parts McShane, O'Kelly and DrNykterstein. */
const withInnerStarts = (text: string) => text.replace(/(\p{Ll})(?=\p{Lu})|['’ʼ`]/gu, '$1 ');

/** The words by which these texts are found, each after a space. */
export function searchIndex(...texts: (string | null | undefined)[]): string {
  return texts.map((text) => (text ? ` ${split(text)} ${split(withInnerStarts(text))} ${joinNumbers(split(text))}` : '')).join('');
}

/** Tells whether each word of the query begins a word of an index. */
export function searchFor(query: string): (index: string) => boolean {
  const all = joinNumbers(split(query)).split(' ').filter(Boolean);
  const telling = all.filter((word) => !IGNORED.has(word));
  const starts = (telling.length > 0 ? telling : all).map((word) => ` ${word}`);
  return (index) => starts.every((start) => index.includes(start));
}
