import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { App } from '../../../src/app/screens/App.tsx';
import { playing } from '../fake-platform.ts';

export const cells = () => screen.getAllByRole('gridcell');
export const button = (name) => screen.getByRole('button', { name });
export const status = () => screen.getByRole('status');
export const selected = () =>
  cells().flatMap((cell, i) => (cell.getAttribute('aria-selected') === 'true' ? i : []));

export async function show(puzzle, options = {}) {
  const tab = await playing(puzzle, options);
  render(<App store={tab.store} />);
  await screen.findByRole('region', { name: 'Words' }, { timeout: 30_000 });
  await act(() => import('../../../src/app/screens/shell/Shortcuts.tsx'));
  const user = userEvent.setup();
  return {
    tab,
    user,
    /** Goes to a screen or a dialog, as its address would. */
    go: (route) => act(async () => tab.navigate(route)),
    press: (name) => user.click(button(name)),
    async click(...indexes) {
      for (const index of indexes) await user.click(cells()[index]);
    },
  };
}
