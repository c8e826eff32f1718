/** `early` has the letter shapes that children are taught to write, such as an a with one storey. */
export const FACES = ['regular', 'bold', 'early'] as const;
export type Face = (typeof FACES)[number];

/** The files of the faces that some pages use. */
export type Fonts = ReadonlyMap<Face, Uint8Array>;

/** Within the site. */
export const fontPath = (face: Face): string => `fonts/sheet-${face}.ttf`;

export const familyOf = (face: Face): string => `Sheet-${face}`;

/** The fallbacks are narrower than our own faces, so that a page still fits when those cannot be loaded. */
export const familiesOf = (face: Face): string => `${familyOf(face)}, Arial, Helvetica, sans-serif`;
