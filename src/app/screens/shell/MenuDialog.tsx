import './menu.css';
import {
  CalendarDays,
  Dices,
  FolderOpen,
  LayoutGrid,
  Users,
  WandSparkles,
  type LucideIcon,
} from 'lucide-react';
import { Dialog } from '../../parts/Dialog.tsx';
import { ABOUT, Commands, FOR_THIS_PUZZLE, PLACES, useRunCommand } from './Header.tsx';

const ICONS: Partial<Record<string, LucideIcon>> = {
  Today: CalendarDays,
  'New game': Dices,
  Puzzles: LayoutGrid,
  Together: Users,
  Make: WandSparkles,
  Open: FolderOpen,
};

export default function MenuDialog() {
  const run = useRunCommand();
  return (
    <Dialog title="Menu">
      <div className="menu places">
        {PLACES.map((place) => {
          const Icon = ICONS[place[0]];
          return (
            <button key={place[0]} type="button" className="button" onClick={() => run(place)}>
              {Icon && <Icon size={26} />}
              {place[0]}
            </button>
          );
        })}
      </div>
      <section className="field">
        <h3 className="soft">This puzzle</h3>
        <div className="menu">
          <Commands commands={FOR_THIS_PUZZLE} className="" />
        </div>
      </section>
      <div className="pair">
        <Commands commands={ABOUT} className="quiet" />
      </div>
    </Dialog>
  );
}
