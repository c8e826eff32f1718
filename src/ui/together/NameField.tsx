import { MAX_NAME_LENGTH } from '../../together/matches.ts';
import { TextField } from '../parts/fields.tsx';

export const NameField = (props: { value: string; onChange: (name: string) => void }) => (
  <TextField label="Your name" maxLength={MAX_NAME_LENGTH} spellCheck={false} autofocus {...props} />
);
