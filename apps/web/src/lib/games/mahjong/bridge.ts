import { WorkerBridge } from '$lib/play/worker';
import { notify } from '$lib/ui/notices.svelte';
import type { Tasks } from './worker';

export function openBridge(): WorkerBridge<Tasks> {
  return new WorkerBridge(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** For `catch`: tells the player, and then counts as a cancelled call. */
export function reportFailure(error: Error): undefined {
  notify(error.message, { tone: 'problem' });
}
