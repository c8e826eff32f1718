import { t } from '@lingui/core/macro';
import basket from 'emoji:basket';
import books from 'emoji:books';
import bowAndArrow from 'emoji:bow-and-arrow';
import candle from 'emoji:candle';
import chipmunk from 'emoji:chipmunk';
import compass from 'emoji:compass';
import crossedSwords from 'emoji:crossed-swords';
import crown from 'emoji:crown';
import eagle from 'emoji:eagle';
import fire from 'emoji:fire';
import flagInHole from 'emoji:flag-in-hole';
import footprints from 'emoji:footprints';
import fullMoon from 'emoji:full-moon';
import gemStone from 'emoji:gem-stone';
import giraffe from 'emoji:giraffe';
import glowingStar from 'emoji:glowing-star';
import highVoltage from 'emoji:high-voltage';
import hotBeverage from 'emoji:hot-beverage';
import puzzlePiece from 'emoji:puzzle-piece';
import rabbit from 'emoji:rabbit';
import rocket from 'emoji:rocket';
import stopwatch from 'emoji:stopwatch';
import sunWithFace from 'emoji:sun-with-face';
import topHat from 'emoji:top-hat';
import type { BadgeId } from '../../../together/badges.ts';

export const describeBadges = (): Record<BadgeId, [picture: string, name: string, task: string]> => ({
  'first-word': [footprints, t`First steps`, t`Find a word`],
  collector: [basket, t`Collector`, t`Find 500 words`],
  library: [books, t`Walking library`, t`Find 5,000 words`],
  stretch: [giraffe, t`At full stretch`, t`Find a word of seven letters`],
  'long-shot': [bowAndArrow, t`Long shot`, t`Find a word of nine letters`],
  treasure: [gemStone, t`Treasure hunter`, t`Find 50 bonus words`],
  kindling: [candle, t`Kindling`, t`Reach a 3-day streak`],
  week: [fire, t`On fire`, t`Reach a 7-day streak`],
  month: [fullMoon, t`Once round the moon`, t`Reach a 30-day streak`],
  year: [sunWithFace, t`Once round the sun`, t`Reach a 365-day streak`],
  'full-day': [topHat, t`Hat trick`, t`Finish three of one day’s puzzles`],
  mosaics: [puzzlePiece, t`Piece by piece`, t`Finish five mosaics`],
  explorer: [compass, t`Explorer`, t`Finish ten themes`],
  'first-round': [stopwatch, t`On the clock`, t`Score in a round`],
  regular: [hotBeverage, t`Regular`, t`Play 50 rounds`],
  par: [flagInHole, t`Up to par`, t`Reach par without help`],
  'double-par': [eagle, t`Soaring`, t`Score twice par without help`],
  stars: [glowingStar, t`Constellation`, t`Earn three stars ten times`],
  sprinter: [highVoltage, t`Sprinter`, t`Score 25 in a sprint`],
  dasher: [rocket, t`Lift-off`, t`Score 5,000 in Dash`],
  friends: [crossedSwords, t`Friendly rival`, t`Beat a friend`],
  squirrel: [chipmunk, t`Nutcracker`, t`Beat the Squirrel`],
  hare: [rabbit, t`Hot on the heels`, t`Beat the Hare`],
  falcon: [crown, t`Champion`, t`Beat the Falcon`],
});
