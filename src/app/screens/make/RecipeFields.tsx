import { ArrowRight } from 'lucide-react';
import { SHAPES } from '../../../core/puzzle/shapes.ts';
import { asRead, LEVELS, type Size } from '../../../make/generator/options.ts';
import { wordingOf } from '../../../make/print/wording.ts';
import { DIRECTIONS, type Direction } from '../../../core/puzzle/directions.ts';
import { MAX_BOARD_SIDE, MAX_MADE_SIDE } from '../../../core/puzzle/limits.ts';
import type { Target } from '../../../core/puzzle/puzzle.ts';
import type { Recipe } from '../../../make/recipes/recipe.ts';
import { PATH_CHOICES } from '../../parts/choices.ts';
import { Check, Stepper, TextField } from '../../parts/fields.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import { SizeFields } from '../../parts/SizeFields.tsx';
import { directionName } from '../../messages/names.ts';

export const LEVEL_CHOICES = [
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
] as const;

const LEVEL_HELP = {
  easy: 'Across and down.',
  medium: 'Across, down and diagonally.',
  hard: 'All eight ways, backwards too.',
};

const SHAPE_CHOICES = SHAPES.map((shape) => [shape, shape.charAt(0).toUpperCase() + shape.slice(1)] as const);

const USUAL_SIZE = { height: 12, width: 12 };
const USUAL_PICK = 20;
const FEWEST_TO_PICK_FROM = 9;

function DirectionPicker({
  value,
  onChange,
}: {
  value: readonly Direction[];
  onChange: (value: Direction[]) => void;
}) {
  const toggle = (way: Direction) => DIRECTIONS.filter((each) => value.includes(each) !== (each === way));
  return (
    <div className="field" role="group" aria-label="Directions">
      <span className="field-label">Directions</span>
      <div className="directions">
        {DIRECTIONS.map((way, eighths) => (
          <button
            key={way}
            type="button"
            className="button small icon"
            aria-label={directionName(way)}
            aria-pressed={value.includes(way)}
            onClick={() => toggle(way).length > 0 && onChange(toggle(way))}
          >
            <ArrowRight size={18} style={{ rotate: `${eighths * 45}deg` }} />
          </button>
        ))}
      </div>
    </div>
  );
}

interface SizeProps {
  /** What the size is called when it is left to the generator. */
  readonly automatic: string;
  readonly size: Recipe['size'];
  /** Where a chosen size starts from. */
  readonly present: Size;
  readonly isMosaic?: boolean;
  readonly onChange: (size: Recipe['size']) => void;
}

export function SizeChoice({ automatic, size, present: { height, width }, isMosaic, onChange }: SizeProps) {
  const side = isMosaic ? MAX_BOARD_SIDE : MAX_MADE_SIDE;
  return (
    <>
      <Segments
        label="Size"
        value={size === 'smallest'}
        choices={[
          [true, automatic],
          [false, 'Choose'],
        ]}
        onChange={(smallest) =>
          onChange(smallest ? 'smallest' : { height: Math.min(height, side), width: Math.min(width, side) })
        }
      />
      {size !== 'smallest' && (
        <SizeFields size={size} largest={{ height: side, width: side }} onChange={onChange} />
      )}
    </>
  );
}

interface Props {
  readonly recipe: Recipe;
  readonly change: (part: Partial<Recipe>) => void;
}

export function RecipeFields({
  recipe,
  list,
  presentSize = USUAL_SIZE,
  change,
}: Props & { list: { title: string; targets: readonly Target[] }; presentSize: Size | undefined }) {
  const { kind, title, description, pick, size, paths, directions } = recipe;
  const isMosaic = kind === 'mosaic';
  const { length } = list.targets;
  const level = LEVEL_CHOICES.find(([name]) => LEVELS[name].join() === directions.join())?.[0];
  return (
    <>
      <div className="pair">
        <TextField
          label="Title"
          maxLength={200}
          placeholder={list.title || wordingOf(recipe)[kind]}
          value={title}
          onChange={(typed) => change({ title: typed })}
        />
        <TextField
          label={isMosaic ? 'Clue to the theme' : 'A line under it'}
          maxLength={5000}
          value={description}
          onChange={(typed) => change({ description: typed })}
        />
      </div>
      {!isMosaic && (length >= FEWEST_TO_PICK_FROM || (pick !== null && pick < length)) && (
        <div className="pair picking">
          <Check
            label={`Pick some of the ${length} words`}
            value={pick !== null}
            onChange={(on) => change({ pick: on ? Math.min(USUAL_PICK, length - 1) : null })}
          />
          {pick !== null && (
            <Stepper
              label="Words to pick"
              value={Math.min(pick, length)}
              min={1}
              max={length}
              onChange={(count) => change({ pick: count })}
            />
          )}
        </div>
      )}
      {!isMosaic && paths === 'straight' && (
        <div className="field">
          <Segments
            label="Level"
            value={level}
            choices={LEVEL_CHOICES}
            onChange={(name) => name && change({ directions: [...LEVELS[name]] })}
          />
          <p className="soft">{level ? LEVEL_HELP[level] : 'The directions that you chose.'}</p>
        </div>
      )}
      <SizeChoice
        automatic={isMosaic ? 'Fit every word' : 'Smallest that fits'}
        size={size}
        present={presentSize}
        isMosaic={isMosaic}
        onChange={(chosen) => change({ size: chosen })}
      />
    </>
  );
}

export function MoreRecipeFields({ recipe, list, change }: Props & { list: { targets: readonly Target[] } }) {
  const { kind, paths, directions, shape, message } = recipe;
  if (kind === 'mosaic') return null;
  return (
    <details>
      <summary>More options</summary>
      <div className="stack">
        <Segments
          label="Paths"
          value={paths}
          choices={PATH_CHOICES}
          onChange={(chosen) => change({ paths: chosen })}
        />
        {paths === 'straight' && (
          <DirectionPicker
            value={asRead(directions, list)}
            onChange={(chosen) => change({ directions: [...asRead(chosen, list)] })}
          />
        )}
        <Select
          label="Shape"
          value={shape}
          choices={SHAPE_CHOICES}
          onChange={(chosen) => change({ shape: chosen })}
        />
        <TextField
          label="Hidden message"
          help="The leftover letters will spell it."
          maxLength={500}
          value={message}
          onChange={(text) => change({ message: text })}
        />
      </div>
    </details>
  );
}
