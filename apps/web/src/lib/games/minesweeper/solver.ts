import { WorkerBridge } from '$lib/play/worker';
import { notify } from '$lib/ui/notices.svelte';
import type { Tasks } from './worker';

const bridge = new WorkerBridge<Tasks>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Runs a task in the worker. If the worker fails, says so and gives undefined, as if cancelled. */
export async function ask<Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>> | undefined> {
  try {
    return await bridge.call(name, ...args);
  } catch (error) {
    notify((error as Error).message, { tone: 'problem' });
    return undefined;
  }
}

export function stopSolver(): void {
  bridge.dispose();
}
