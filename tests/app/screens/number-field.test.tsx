import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Stepper } from '../../../src/app/parts/fields.tsx';

test.each([
  ['2', [], ''],
  ['20', [], '18 at most'],
  ['20{Enter}', [18], '18 at most'],
  ['15{Tab}', [15], ''],
  ['0{Tab}', [1], '1 at least'],
  ['{Tab}', [], ''],
  ['5{Escape}{Tab}', [], ''],
  ['5{ArrowUp}', [6], ''],
  ['{ArrowDown}', [11], ''],
])('a number takes effect only when it is finished: %s', async (keys, changes, limit) => {
  const onChange = vi.fn();
  render(<Stepper label="Rows" value={12} min={1} max={18} onChange={onChange} />);
  const user = userEvent.setup();
  await user.clear(screen.getByLabelText('Rows'));
  await user.keyboard(keys);
  expect(onChange.mock.calls.flat()).toEqual(changes);
  expect(screen.queryByText(/ at (most|least)/)?.textContent ?? '').toBe(limit);
});
