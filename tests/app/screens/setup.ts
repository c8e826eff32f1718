import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

// The first use of a part that loads on demand has to compile it.
configure({ asyncUtilTimeout: 20_000 });
afterEach(cleanup);
