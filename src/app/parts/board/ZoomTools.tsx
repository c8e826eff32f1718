import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ZoomIn, ZoomOut } from 'lucide-react';

const PANS = [
  ['left', ArrowLeft, -1, 0],
  ['up', ArrowUp, 0, -1],
  ['down', ArrowDown, 0, 1],
  ['right', ArrowRight, 1, 0],
] as const;

interface Props {
  readonly enlarged: boolean;
  readonly onEnlarge: (enlarged: boolean) => void;
  readonly onPan: (across: number, down: number) => void;
}

export default function ZoomTools({ enlarged, onEnlarge, onPan }: Props) {
  return (
    <div className="zoom-tools">
      {enlarged &&
        PANS.map(([way, Icon, across, down]) => (
          <button
            key={way}
            type="button"
            className="button small icon"
            aria-label={`Look ${way}`}
            onClick={() => onPan(across, down)}
          >
            <Icon size={18} />
          </button>
        ))}
      <button
        type="button"
        className="button small icon"
        aria-label="Enlarge the board"
        title="Enlarge the board"
        aria-pressed={enlarged}
        onClick={() => onEnlarge(!enlarged)}
      >
        {enlarged ? <ZoomOut size={18} /> : <ZoomIn size={18} />}
      </button>
    </div>
  );
}
