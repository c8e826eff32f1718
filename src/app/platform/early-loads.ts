const CHANNEL = 'wordtrail-early-loads';

/**
 * On a first visit, the page and its workers load files before there is a service worker to store them.
 * Each reports its own, by a channel, since a worker cannot address the service worker.
 */
export function reportEarlyLoads(): void {
  const channel = new BroadcastChannel(CHANNEL);
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if ('workerStart' in entry && entry.workerStart === 0) channel.postMessage(entry.name);
    }
  }).observe({ type: 'resource', buffered: true });
}

/** Passes each report on, once the service worker is there. */
export function storeEarlyLoads(): void {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }: MessageEvent<string>) =>
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(data));
  reportEarlyLoads();
}
