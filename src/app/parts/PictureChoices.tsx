import './picture-choices.css';
import { useId, type ReactNode } from 'react';

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly (readonly [value: T, text: string, picture: ReactNode, about?: string])[];
  readonly onChange: (value: T) => void;
}

/** Radio buttons that look like a row of cards, each with a picture and perhaps a line about it. */
export function PictureChoices<const T>({ label, value, choices, onChange }: Props<T>) {
  const name = useId();
  return (
    <div className="picture-choices" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text, picture, about], i) => (
        <label key={text} className="card">
          <input
            type="radio"
            name={name}
            aria-label={about && text}
            aria-describedby={about && name + i}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <span aria-hidden>{picture}</span>
          {text}
          {about && <small id={name + i}>{about}</small>}
        </label>
      ))}
    </div>
  );
}
