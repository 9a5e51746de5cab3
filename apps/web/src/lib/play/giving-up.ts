import type { Question } from '$lib/ui/Confirm.svelte';

/** What every game asks before another takes the place of an unfinished one. */
export function givingUp(summary: string, replace: () => unknown): Question {
  return {
    action: 'Give up this game',
    consequence: `Your unfinished game will be lost: ${summary}.`,
    run: replace,
  };
}
