import { MAX_NAME_LENGTH, nameFor, tidyName } from '../../../together/names.ts';
import { TextField } from '../../parts/fields.tsx';

interface Props {
  readonly value: string;
  readonly onChange: (name: string) => void;
  /** The names of those who have played. */
  readonly others?: readonly string[];
}

export function NameField({ value, onChange, others = [] }: Props) {
  const [given, name] = [tidyName(value), nameFor(value, others)];
  const help =
    given === ''
      ? `Without one you are ${name}, and your friends keep no tally against you.`
      : given === name
        ? undefined
        : `That name is taken, so you would be ${name}. Add an initial to keep a tally of your own.`;
  return (
    <TextField
      label="Your name"
      maxLength={MAX_NAME_LENGTH}
      spellCheck={false}
      autofocus
      help={help}
      value={value}
      onChange={onChange}
    />
  );
}
