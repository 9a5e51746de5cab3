/** A list kept in short runs, so that a changed copy shares all but a few of them. */
export type Chunks<T> = readonly (readonly T[])[];

const BITS = 7;
const LENGTH = 1 << BITS;

export function toChunks<T>(items: readonly T[]): Chunks<T> {
  const chunks: T[][] = [];
  for (let start = 0; start < items.length; start += LENGTH) {
    chunks.push(items.slice(start, start + LENGTH));
  }
  return chunks;
}

export function itemAt<T>(chunks: Chunks<T>, index: number): T {
  return chunks[index >> BITS]![index & (LENGTH - 1)]!;
}

/** Writes to `draft`, a shallow copy of `original`, without touching what the two share. */
export function setItem<T>(
  draft: (readonly T[])[],
  original: Chunks<T>,
  index: number,
  item: T,
): void {
  const at = index >> BITS;
  if (draft[at] === original[at]) draft[at] = original[at]!.slice();
  (draft[at] as T[])[index & (LENGTH - 1)] = item;
}

/** The indices at which two lists of one length differ. */
export function changedIndices<T>(before: Chunks<T>, after: Chunks<T>): number[] {
  const changed: number[] = [];
  after.forEach((chunk, at) => {
    if (chunk === before[at]) return;
    chunk.forEach((item, offset) => {
      if (item !== before[at]![offset]) changed.push(at * LENGTH + offset);
    });
  });
  return changed;
}
