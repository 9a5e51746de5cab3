import { deepFreeze } from '@parlour/game-kit';
import type { Layout } from './layout';
import { stackPlates } from './plates';

/** The traditional layout of 144 tiles. */
export const TURTLE: Layout = /* @__PURE__ */ deepFreeze({
  name: 'Turtle',
  slots: /* @__PURE__ */ stackPlates(
    {
      rows: [
        '  1 1 1 1 1 1 1 1 1 1 1 1    ',
        '      1 2 2 2 2 2 2 1        ',
        '    1 1 2 3 3 3 3 2 1 1      ',
        '  1 1 1 2 3 4 4 3 2 1 1 1    ',
        '  1 1 1 2 3 4 4 3 2 1 1 1    ',
        '    1 1 2 3 3 3 3 2 1 1      ',
        '      1 2 2 2 2 2 2 1        ',
        '  1 1 1 1 1 1 1 1 1 1 1 1    ',
      ],
    },
    { y: 7, rows: ['1                         1 1'] },
    { y: 7, z: 4, rows: ['             1'] },
  ),
});
