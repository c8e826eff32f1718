import { useId } from 'react';
import type { ChoiceProps } from './Segments.tsx';

export function Select<const T>({ label, value, choices, onChange, hideLabel }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : 'field-label'}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ target }) => {
          const choice = choices[target.selectedIndex];
          if (choice) onChange(choice[0]);
        }}
      >
        {choices.map(([choice, text]) => (
          <option key={text} value={String(choice)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
