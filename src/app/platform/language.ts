// English is in the code itself. Any other language is a catalogue, which is downloaded only for those who read it.
import { i18n, type Messages } from '@lingui/core';
import * as v from 'valibot';
import '../messages/early.ts';
import { fetchText } from './first-visit.ts';

/** So far there is only the made-up language under which the browser tests look for text that was left out. */
const CATALOGUES = ['en-XA'];

/** The page stays in English if the catalogue does not come. */
export async function loadLanguage(): Promise<void> {
  const locale = navigator.languages.find((each) => CATALOGUES.includes(each));
  if (locale === undefined) return;
  const text = await fetchText(`messages/${locale}.json`).catch(() => '');
  const catalogue = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.object({ messages: v.record(v.string(), v.array(v.unknown())) })),
    text,
  );
  if (catalogue.success) i18n.loadAndActivate({ locale, messages: catalogue.output.messages as Messages });
}
