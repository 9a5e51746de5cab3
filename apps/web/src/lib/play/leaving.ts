import { onMount } from 'svelte';

/** Runs `save` when the page is hidden, closed or left. Call it while a component starts. */
export function onLeaving(save: () => void): void {
  onMount(() => {
    const saveIfHidden = (): void => {
      if (document.hidden) save();
    };
    document.addEventListener('visibilitychange', saveIfHidden);
    addEventListener('pagehide', save);
    return () => {
      document.removeEventListener('visibilitychange', saveIfHidden);
      removeEventListener('pagehide', save);
      save();
    };
  });
}
