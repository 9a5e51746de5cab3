import { resolve } from '$app/paths';
import { notify } from '$lib/ui/notices.svelte';

function offerUpdate(waiting: ServiceWorker): void {
  const run = (): void => {
    // Another tab may have taken the update already.
    if (waiting.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  };
  notify('A new version of Parlour is ready.', { action: { label: 'Reload', run } });
}

/** Keeps the site for offline play, where the browser allows it. An update never interrupts. */
export async function keepForOffline(): Promise<void> {
  let registration: ServiceWorkerRegistration;
  try {
    registration = await navigator.serviceWorker.register(`${resolve('/')}service-worker.js`);
    if (!registration) return;
  } catch {
    // Plain http:// and private windows have no service workers. The site works on without.
    return;
  }
  const check = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller)
      offerUpdate(registration.waiting);
  };
  const followInstall = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', followInstall);
  followInstall();
  check();
}
