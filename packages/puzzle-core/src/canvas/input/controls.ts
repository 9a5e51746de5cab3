import type { Camera } from '../camera';
import type { PuzzleLabels } from '../labels';
import type { Surface } from '../surface';
import type { Table } from '../table';

/** What the player's input acts on. */
export interface Controls {
  readonly surface: Surface;
  readonly table: Table;
  readonly camera: Camera;
  readonly labels: PuzzleLabels;
  /** Ends every listener. */
  readonly signal: AbortSignal;
}
