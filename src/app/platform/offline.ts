/** Installs the service worker. A new version is offered, and takes over only when the player agrees. */
export function goOffline(
  servedBy: ServiceWorker | null,
  offerUpdate: (update: () => void) => void,
  onReady: () => void,
): void {
  if (!('serviceWorker' in navigator)) return;

  async function install(): Promise<void> {
    servedBy?.postMessage('tidy');
    const registration = await navigator.serviceWorker.register(
      new URL('service-worker.js', document.baseURI),
    );
    if (navigator.serviceWorker.controller) onReady();
    else navigator.serviceWorker.addEventListener('controllerchange', onReady, { once: true });
    const offerIfWaiting = () => {
      const { waiting, active } = registration;
      const { controller } = navigator.serviceWorker;
      // WebKit may still list a first version as waiting once it has taken control.
      if (waiting && active && controller && waiting !== active && waiting !== controller)
        offerUpdate(update);
    };
    const update = () => {
      // Another tab may have let the new version in already.
      if (!registration.waiting) return location.reload();
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage('take-over');
    };
    const watchInstall = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    offerIfWaiting();
    // A browser looks for a new version when a page loads, but an installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }

  // Where service workers are refused, the game still plays online.
  install().catch(() => undefined);
}
