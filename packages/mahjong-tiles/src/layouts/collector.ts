import type { Refusal } from '@parlour/game-kit';
import { byLayerThenRow, describeOverlap, findOverlap, isSlot } from '../board/layout';
import { LONGEST_NAME, MOST_SLOTS, SLOT_RULE } from '../board/layout';
import type { Cover, Layout, Slot } from '../board/layout';

/** Why a file was refused. */
export type ParseErrorCode = 'invalid-file' | 'overlapping-slots' | 'too-large';

/** A few bytes can describe a thousand slots, so the size of a file does not bound this. */
const MOST_SLOTS_IN_FILE = 500_000;

/** Carries a refusal out of a reader's loops and callbacks to `parseLayouts`, and no further. */
export class FileFault extends Error implements Refusal<ParseErrorCode> {
  constructor(
    /** Such as `Line 7`. */
    place: string,
    problem: string,
    readonly code: ParseErrorCode = 'invalid-file',
  ) {
    super(`${place}: ${problem}.`);
  }
}

export const atLine = (number: number): string => `Line ${number}`;

/** What a file says about a layout besides its slots. */
export interface Details {
  name?: string | undefined;
  author?: string | undefined;
  cover?: Cover | undefined;
}

/** A name on one line, without control characters, and no longer than a layout allows. */
export function tidyName(text = ''): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.slice(0, LONGEST_NAME).replace(/\p{Cs}/gu, '');
}

/** Receives slots from a reader, and applies the limits that hold for every format. */
export class Collector {
  readonly layouts: Layout[] = [];
  private slots: Slot[] = [];
  private places: string[] = [];
  private total = 0;

  constructor(private readonly defaultName: string) {}

  get isEmpty(): boolean {
    return this.slots.length === 0;
  }

  add(x: unknown, y: unknown, z: unknown, place: string): void {
    const slot = [x, y, z];
    if (!isSlot(slot)) throw new FileFault(place, `a tile is out of place. ${SLOT_RULE}`);
    if (this.slots.length === MOST_SLOTS) {
      throw new FileFault(place, 'the layout passes the limit of 1,000 tiles', 'too-large');
    }
    if (++this.total > MOST_SLOTS_IN_FILE) {
      throw new FileFault(place, 'the file passes 500,000 tiles in all. Split it', 'too-large');
    }
    // Adding 0 turns -0 into 0.
    this.slots.push([slot[0] + 0, slot[1] + 0, slot[2] + 0]);
    this.places.push(place);
  }

  /** Makes a layout of the slots added since the last one. */
  finish(place: string, details: Details = {}): void {
    const { slots, places } = this;
    if (this.isEmpty) throw new FileFault(place, 'the layout has no tiles');
    const overlap = findOverlap(slots);
    if (overlap) {
      const problem = `the ${describeOverlap(slots, overlap)}`;
      throw new FileFault(places[overlap[1]]!, problem, 'overlapping-slots');
    }
    const author = tidyName(details.author);
    this.layouts.push({
      name: tidyName(details.name) || this.defaultName,
      slots: slots.sort(byLayerThenRow),
      ...(details.cover === 'any' ? { cover: 'any' } : {}),
      ...(author ? { author } : {}),
    });
    this.slots = [];
    this.places = [];
  }
}
