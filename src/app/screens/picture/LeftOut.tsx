import { Plus } from 'lucide-react';

interface Props {
  readonly texts: readonly string[];
  readonly onAdd: (text: string) => void;
}

/** What was read in the list, but is not among the words to find. */
export function LeftOut({ texts, onAdd }: Props) {
  if (texts.length === 0) return null;
  return (
    <div className="callout left-out" role="group" aria-label="Left out">
      <p>Left out, because the grid does not spell {texts.length > 1 ? 'them' : 'it'}:</p>
      <div className="row listed-words">
        {texts.map((text) => (
          <button
            key={text}
            type="button"
            className="button small"
            aria-label={`Add ${text}`}
            onClick={() => onAdd(text)}
          >
            <Plus size={16} /> {text}
          </button>
        ))}
      </div>
    </div>
  );
}
