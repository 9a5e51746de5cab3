const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// Persian, Indic scripts and emoji need joiners and variation selectors to be drawn properly.
const NEEDLESS_INVISIBLE = /(?!\p{Join_Control}|\p{Variation_Selector})\p{DI}/gu;
// Latin, Greek and Cyrillic accents, Hebrew points and Arabic vowels. Other marks are letters.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/g;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};
const SPECIAL_LETTERS = /[ßæœøłđıς]/g;
/** The first group is punctuation that carries meaning: 3.14, 1/2, -5, o'clock, C#, 50%. */
const PUNCTUATION = /(\d(?:[.,:/]\d+)+|^-\d|\p{L}(?:'\p{L})+|[#%&])|\p{P}/gu;
const ARTICLES = new Set(['a', 'an', 'the']);
const FOREIGN_ARTICLE =
  /^(?:(?:le|la|les|une?|el|los|las|una|il|lo|gli|der|die|das|eine?|de|het|een) |l')(?=.)/;
/** Words in which one character makes another thing: 1945, Henry VII, vitamin B. */
const LABEL = /\d|^[ivx]+$|^[a-z]$/;

/** The one style of party options: lower case, with no leading article or loose punctuation. */
export function styleOption(text: string): string {
  const lower = text.replace(NEEDLESS_INVISIBLE, '').normalize('NFKC').toLowerCase().trim();
  const bare = lower
    .replace(/[‘’`]/g, "'")
    .replace(PUNCTUATION, (_, kept?: string) => kept ?? ' ')
    .trim();
  return (bare || lower).replace(/\s+/g, ' ').replace(/^(?:a|an|the) /, '');
}

function words(styled: string): string[] {
  const plain = styled
    .replace(INVISIBLE, '')
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter]!)
    .replace(/,(?=\d{3}(?!\d))/g, '');
  const all = (plain.replace(/['#%&]/g, '').trim() || plain).split(' ').filter(Boolean);
  return all.filter((word, index) => index === all.length - 1 || !ARTICLES.has(word));
}

/** Equal for two texts that differ only in case, accents, articles, spacing or punctuation. */
export function spellingKey(text: string): string {
  return words(styleOption(text)).join('');
}

/** Counts insertions, deletions, replacements and swaps of neighbours. */
export function editDistance(left: readonly string[], right: readonly string[]): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: right.length + 1 }, (_, column) => column);
  left.forEach((letter, row) => {
    const costs = [row + 1];
    right.forEach((other, column) => {
      const swapped = row > 0 && letter === right[column - 1] && other === left[row - 1];
      costs.push(
        Math.min(
          above[column]! + Number(letter !== other),
          above[column + 1]! + 1,
          costs[column]! + 1,
          swapped ? twoAbove[column - 1]! + 1 : Infinity,
        ),
      );
    });
    [twoAbove, above] = [above, costs];
  });
  return above[right.length]!;
}

function isNear(lie: readonly string[], truth: readonly string[]): boolean {
  const [written, right] = [lie.join(''), truth.join('')];
  if (written === right) return true;
  const labels = (list: readonly string[]): string => list.filter((w) => LABEL.test(w)).join(' ');
  if (labels(lie) !== labels(truth)) return false;
  // A plural or a doubled letter is a slip at any length; in a short word, any other edit is a new word.
  const stem = (word: string): string => word.replace(/([a-z])\1+/g, '$1').replace(/(...)s$/, '$1');
  if (stem(written) === stem(right)) return true;
  const [from, to] = [[...written], [...right]];
  const slips = to.length >= 9 ? 2 : to.length >= 5 ? 1 : 0;
  return Math.abs(from.length - to.length) <= slips && editDistance(from, to) <= slips;
}

/** Whether a lie is the answer, give or take case, accents, articles, punctuation and a slip. */
export function isTruth(lie: string, answer: string): boolean {
  const readings = (text: string): string[][] => {
    const styled = styleOption(text);
    // The second reading keeps inner articles, for "jack-in-the-box" typed as one word.
    const forms = [styled, styled.replace(/ /g, ''), styled.replace(FOREIGN_ARTICLE, '')];
    return forms.map(words);
  };
  const [[written, joined, bare], [right, rightJoined, rightBare]] = [
    readings(lie),
    readings(answer),
  ];
  return isNear(written!, right!) || isNear(bare!, rightBare!) || joined![0] === rightJoined![0];
}
