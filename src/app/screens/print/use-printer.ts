import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent } from 'react';
import { BLANK_FOOT } from '../../../make/print/lay-out.ts';
import type { Page } from '../../../make/print/marks.ts';
import { svgOf } from './pictures.ts';

/** Without its blank foot, a page has slack for a browser's rounding, and so prints at its true size. */
function printable(page: Page): Element {
  const svg = svgOf(page);
  svg.setAttribute('viewBox', `0 0 ${page.width} ${page.height - BLANK_FOOT}`);
  svg.removeAttribute('width');
  svg.removeAttribute('height');
  const sheet = document.createElement('div');
  sheet.append(svg);
  return sheet;
}

/** While this is in use, the browser prints these pages and nothing else, however it is asked to. */
export function usePrinter(pages: readonly Page[] | null, onPrint: () => void): void {
  const { width, height } = pages?.[0] ?? {};
  useEffect(() => {
    if (!width) return;
    const paper = new CSSStyleSheet();
    paper.replaceSync(`@page { size: ${width}pt ${height}pt; margin: 0 }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, paper];
    return () =>
      void (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== paper));
  }, [width, height]);

  // Hundreds of pages are drawn only when they are about to be printed.
  const fill = useEffectEvent((root: Element) => {
    root.replaceChildren(...(pages?.map(printable) ?? [t`The pages were not ready yet. Print again.`]));
    if (pages) onPrint();
  });
  useEffect(() => {
    const root = document.createElement('div');
    root.className = 'print-root';
    const prepare = () => fill(root);
    document.body.append(root);
    document.documentElement.classList.add('printing');
    addEventListener('beforeprint', prepare);
    return () => {
      removeEventListener('beforeprint', prepare);
      document.documentElement.classList.remove('printing');
      root.remove();
    };
  }, []);
}
