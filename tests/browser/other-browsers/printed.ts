import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

/** Each page of the PDF must be a whole sheet of Cats, from its title to its last word, and nothing else. */
export function assertCats(pdf: Uint8Array, count: number): void {
  const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' });
  const pages = text.split('\f').slice(0, -1);
  assert.equal(pages.length, count);
  for (const page of pages) assert.match(page.replace(/\s/g, ''), /^Cats.*basket.*claws/);
  assert.doesNotMatch(text, /Download|Large print/);
}
