import { useMemo } from 'react';
import {
  changedLetterNotes,
  describeSuggestion,
  suggestLanguages,
} from '../../../make/generator/list-language.ts';
import { LANGUAGES, type Language } from '../../../core/puzzle/languages.ts';
import type { Lettering } from '../../../core/puzzle/lettering.ts';
import type { Target } from '../../../core/puzzle/puzzle.ts';
import { LIST_LANGUAGE_CHOICES } from '../../parts/choices.ts';
import { Segments } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import { say } from '../../messages/say.ts';
import { languageName } from '../../messages/names.ts';

interface Props {
  readonly label: string;
  readonly lettering: Lettering;
  readonly targets: readonly Target[];
  readonly onChange: (lettering: Required<Lettering>) => void;
}

export function ListLanguage({ label, lettering: { language, spellOut = false }, targets, onChange }: Props) {
  const [suggested, changed] = useMemo(() => {
    const list = { language, spellOut, targets };
    return [suggestLanguages(list), changedLetterNotes(list).map(say)];
  }, [language, spellOut, targets]);
  const { letters = '', sameAs = {} } = LANGUAGES[language];
  const twoWays = Object.entries(sameAs).filter(([letter]) => letters.includes(letter));
  const choose = (chosen: Language) => onChange({ language: chosen, spellOut: false });
  return (
    <>
      <Select label={label} value={language} choices={LIST_LANGUAGE_CHOICES} onChange={choose} />
      {twoWays.length > 0 && (
        <Segments
          label="In the grid"
          value={spellOut}
          choices={[
            [false, twoWays.map(([letter]) => letter).join(' ')],
            [true, twoWays.map(([, spelled]) => spelled).join(' ')],
          ]}
          onChange={(chosen) => onChange({ language, spellOut: chosen })}
        />
      )}
      {suggested.length > 0 && (
        <div className="callout with-action">
          <p>{say(describeSuggestion(suggested))}</p>
          {suggested.map((code) => (
            <button key={code} type="button" className="button small" onClick={() => choose(code)}>
              Use {languageName(code)}
            </button>
          ))}
        </div>
      )}
      <p className="soft">{changed} A grid in a language that is not listed is not checked for rude words.</p>
    </>
  );
}
