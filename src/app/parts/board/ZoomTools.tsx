import { t } from '@lingui/core/macro';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ZoomIn, ZoomOut } from 'lucide-react';

interface Props {
  readonly enlarged: boolean;
  readonly onEnlarge: (enlarged: boolean) => void;
  readonly onPan: (across: number, down: number) => void;
}

export default function ZoomTools({ enlarged, onEnlarge, onPan }: Props) {
  const pans = [
    [t`Look left`, ArrowLeft, -1, 0],
    [t`Look up`, ArrowUp, 0, -1],
    [t`Look down`, ArrowDown, 0, 1],
    [t`Look right`, ArrowRight, 1, 0],
  ] as const;
  return (
    <div className="zoom-tools">
      {enlarged &&
        pans.map(([way, Icon, across, down]) => (
          <button
            key={way}
            type="button"
            className="button small icon"
            aria-label={way}
            onClick={() => onPan(across, down)}
          >
            <Icon size={18} />
          </button>
        ))}
      <button
        type="button"
        className="button small icon"
        aria-label={t`Enlarge the board`}
        title={t`Enlarge the board`}
        aria-pressed={enlarged}
        onClick={() => onEnlarge(!enlarged)}
      >
        {enlarged ? <ZoomOut size={18} /> : <ZoomIn size={18} />}
      </button>
    </div>
  );
}
