import { loadFonts, surveyText, type ReadSiteFile } from './fonts.ts';
import {
  directed,
  familiesOf,
  familyOf,
  INK,
  isText,
  rounded,
  type Fonts,
  type Mark,
  type Page,
} from './marks.ts';

const PAGE_GAP = 12;

const escape = (text: string): string => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function formatMark(mark: Mark): string {
  if (!isText(mark)) {
    const { path, fill = 'none', stroke } = mark;
    const pen = stroke ? ` stroke="${stroke.ink}" stroke-width="${rounded(stroke.width)}"` : '';
    return `<path d="${path}" fill="${fill}"${pen}/>`;
  }
  const { x, y, size, face, align, ink } = mark;
  const extras = (align ? ` text-anchor="${align}"` : '') + (ink ? ` fill="${ink}"` : '');
  const font = `font-size="${rounded(size)}" font-family="${familiesOf(face)}"${face === 'bold' ? ' font-weight="600"' : ''}`;
  return `<text x="${rounded(x)}" y="${rounded(y)}" ${font}${extras}>${escape(directed(mark))}</text>`;
}

const base64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** One picture, with the pages one under another. Given fonts, it carries them. */
export function formatSvg(pages: readonly Page[], fonts: Fonts = new Map()): string {
  const { width = 0, height = 0, label = '' } = pages[0] ?? {};
  const [across, down] = [rounded(width), rounded(pages.length * (height + PAGE_GAP) - PAGE_GAP)];
  const faces = [...fonts].map(
    ([face, bytes]) =>
      `@font-face{font-family:${familyOf(face)};font-weight:400 600;src:url(data:font/ttf;base64,${base64(bytes)})}`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}pt" height="${down}pt" viewBox="0 0 ${across} ${down}"`,
    ` fill="${INK.black}" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">`,
    `<title>${escape(label)}</title>`,
    ...(faces.length > 0 ? [`<style>${faces.join('')}</style>`] : []),
    ...pages.flatMap((page, i) => [
      `<g transform="translate(0 ${rounded(i * (height + PAGE_GAP))})">`,
      `<rect width="${across}" height="${rounded(height)}" fill="${INK.white}"/>`,
      ...page.draw().map(formatMark),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}

/** A file that carries its own fonts. */
export const makeSvg = async (pages: readonly Page[], read: ReadSiteFile): Promise<string> =>
  formatSvg(pages, await loadFonts(surveyText(pages).faces, read));
