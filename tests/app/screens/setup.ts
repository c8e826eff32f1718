import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, beforeEach, vi } from 'vitest';

// The first use of a part that loads on demand has to compile it.
configure({ asyncUtilTimeout: 20_000 });
afterEach(cleanup);

// jsdom lays nothing out, so nothing ever scrolls into view.
beforeEach(() => {
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
});
// A closing dialog hands focus on a moment later, which must happen while there is still a document.
afterAll(() => new Promise((resolve) => setTimeout(resolve, 50)));
