import { Bird, Rabbit, Snail, Squirrel, type LucideIcon } from 'lucide-react';
import type { RivalId } from '../../../together/rivals.ts';

export const RIVAL_LOOKS: Record<RivalId, { Icon: LucideIcon; about: string }> = {
  snail: { Icon: Snail, about: 'A few short words. Right for a child.' },
  squirrel: { Icon: Squirrel, about: 'Gathers everyday words steadily.' },
  hare: { Icon: Rabbit, about: 'Quick, with an eye for long words.' },
  falcon: { Icon: Bird, about: 'A champion, who knows rare words.' },
};
