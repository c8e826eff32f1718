import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-react';
import {
  useId,
  useRef,
  useState,
  type ClipboardEventHandler,
  type ComponentProps,
  type ReactNode,
} from 'react';

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Check({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

type TextProps = FieldProps<string> & {
  /** Makes the field a box of this many lines. */
  readonly rows?: number;
  readonly help?: ReactNode;
  readonly autofocus?: boolean;
  readonly onPaste?: ClipboardEventHandler<HTMLInputElement | HTMLTextAreaElement>;
} & Pick<ComponentProps<'input'>, 'placeholder' | 'maxLength' | 'spellCheck' | 'className'>;

export function TextField({ label, onChange, rows, help, autofocus, ...rest }: TextProps) {
  const id = useId();
  const shared = {
    ...rest,
    id,
    'aria-describedby': help ? `${id}-help` : undefined,
    'data-autofocus': autofocus,
    autoComplete: 'off',
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {help && (
        <p id={`${id}-help`} className="soft">
          {help}
        </p>
      )}
    </div>
  );
}

/** A whole number. What is typed takes effect on Enter or on leaving, since 2 may be the start of 20. */
export function Stepper({
  label,
  value,
  onChange,
  min,
  max,
}: FieldProps<number> & { min: number; max: number }) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [limit, setLimit] = useState('');
  const shown = draft ? Number(draft) : value;
  const limitFor = (wanted: number) =>
    wanted > max ? t`${max} at most` : wanted < min ? t`${min} at least` : '';

  function change(wanted: number): void {
    const allowed = Math.min(max, Math.max(min, Math.round(wanted)));
    setDraft(null);
    setLimit(limitFor(wanted));
    if (allowed !== value) onChange(allowed);
  }

  const step = (name: string, by: number, icon: ReactNode) => (
    <button
      type="button"
      className="button icon"
      aria-label={name}
      aria-disabled={value + by < min || value + by > max}
      onClick={() => change(shown + by)}
    >
      {icon}
    </button>
  );
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <div className="stepper">
        <span className="limit" aria-live="polite">
          {limit}
        </span>
        {step(t`${label}: fewer`, -1, <Minus size={18} />)}
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={draft ?? value}
          onChange={({ target }) => {
            setDraft(target.value);
            setLimit(Number(target.value) > max ? limitFor(Number(target.value)) : '');
          }}
          onKeyDown={(event) => {
            const { key, currentTarget } = event;
            if (key === 'ArrowUp' || key === 'ArrowDown') {
              event.preventDefault();
              change(shown + (key === 'ArrowUp' ? 1 : -1));
            } else if (key === 'Enter') change(shown);
            // Escape cancels what was typed. In a dialog it closes the dialog instead, so the number is kept.
            else if (key === 'Escape') change(currentTarget.closest('dialog') ? shown : value);
          }}
          // A field keeps the focus when its window loses it, and the number may not be finished.
          onBlur={({ target }) => draft !== null && document.activeElement !== target && change(shown)}
        />
        {step(t`${label}: more`, 1, <Plus size={18} />)}
      </div>
    </div>
  );
}

/** A hidden file input, and the function that opens its chooser. With `camera`, a phone takes a photograph. */
export function useFileInput(onFile: (file: File) => void, camera = false) {
  const ref = useRef<HTMLInputElement>(null);
  const input = (
    <input
      ref={ref}
      type="file"
      {...(camera && { accept: 'image/*', capture: 'environment' })}
      hidden
      onChange={({ target }) => {
        const file = target.files?.[0];
        if (file) onFile(file);
        // Otherwise the same file, once mended, could not be chosen again.
        target.value = '';
      }}
    />
  );
  return [input, () => ref.current?.click()] as const;
}

interface FileProps {
  readonly label: string;
  readonly onFile: (file: File) => void;
  readonly primary?: boolean;
  readonly small?: boolean;
  readonly camera?: boolean;
}

export function FileButton({ label, onFile, primary, small, camera }: FileProps) {
  const [input, choose] = useFileInput(onFile, camera);
  return (
    <>
      <button
        type="button"
        className={`button${primary ? ' primary' : ''}${small ? ' small' : ''}`}
        onClick={choose}
      >
        {label}
      </button>
      {input}
    </>
  );
}
