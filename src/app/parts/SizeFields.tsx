import { t } from '@lingui/core/macro';
import type { Size } from '../../make/generator/options.ts';
import { MAX_BOARD_SIDE } from '../../core/puzzle/limits.ts';
import { Stepper } from './fields.tsx';

interface Props {
  readonly size: Size;
  /** A grid that came in larger than can be made may keep its size. */
  readonly largest?: Size;
  readonly onChange: (size: Size) => void;
}

export function SizeFields({ size: { height, width }, largest, onChange }: Props) {
  const most = (side = 0) => Math.max(MAX_BOARD_SIDE, side);
  return (
    <div className="pair">
      <Stepper
        label={t`Rows`}
        value={height}
        min={1}
        max={most(largest?.height)}
        onChange={(rows) => onChange({ height: rows, width })}
      />
      <Stepper
        label={t`Columns`}
        value={width}
        min={1}
        max={most(largest?.width)}
        onChange={(columns) => onChange({ height, width: columns })}
      />
    </div>
  );
}
