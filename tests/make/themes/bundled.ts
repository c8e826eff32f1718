import { readCategories } from '../../../src/build/site/theme-index.ts';
import { wordData } from '../../word-data.ts';

export const themes = readCategories().flatMap((category) => category.themes);
export const rudeWords = await wordData.wordsToAvoid('en');
export const rude = new Set(rudeWords);
