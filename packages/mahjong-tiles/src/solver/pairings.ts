/** The ways in which the tiles of each group can pair up, as options for a `ChoiceSolver`. */
export interface Pairings {
  /** Of each choice, exactly one option holds. */
  readonly choices: readonly (readonly number[])[];
  /** For each option, the tiles that it pairs, two by two. */
  readonly tilesOf: readonly (readonly number[])[];
  /** For each tile, its matches: another tile, then the option that pairs them, and so on. */
  readonly matchesOf: readonly (readonly number[])[];
}

/**
 * A group of four pairs up in three ways, which is one choice. In a larger group each tile chooses
 * its partner. Options that pair neighbours in a group's list come first.
 */
export function listPairings(groups: readonly (readonly number[])[], tileCount: number): Pairings {
  const choices: number[][] = [];
  const tilesOf: number[][] = [];
  const matchesOf = new Array<null>(tileCount).fill(null).map((): number[] => []);
  const addOption = (...tiles: number[]): number => {
    tiles.forEach((tile, at) => matchesOf[tile]!.push(tiles[at ^ 1]!, tilesOf.length));
    return tilesOf.push(tiles) - 1;
  };

  for (const group of groups) {
    const [a, b, c, d] = group as [number, number, number, number];
    if (group.length === 2) {
      addOption(a, b);
    } else if (group.length === 4) {
      choices.push([addOption(a, b, c, d), addOption(a, c, b, d), addOption(a, d, b, c)]);
    } else {
      const partners = group.map((): number[] => []);
      for (let gap = 1; gap < group.length; gap++) {
        for (let at = 0; at + gap < group.length; at++) {
          const option = addOption(group[at]!, group[at + gap]!);
          partners[at]!.push(option);
          partners[at + gap]!.push(option);
        }
      }
      choices.push(...partners);
    }
  }
  return { choices, tilesOf, matchesOf };
}
