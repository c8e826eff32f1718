import { useId } from 'react';

export type Choices<T> = readonly (readonly [value: T, text: string])[];

export interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: Choices<T>;
  readonly onChange: (value: T) => void;
  readonly hideLabel?: boolean;
}

/** Radio buttons that look like one switch. */
export function Segments<const T>({ label, value, choices, onChange, hideLabel }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={name}>
      <span id={name} className={hideLabel ? 'unseen' : 'field-label'}>
        {label}
      </span>
      <div className="segments">
        {choices.map(([choice, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}
