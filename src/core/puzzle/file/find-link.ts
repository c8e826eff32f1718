/** A puzzle file or JSON may quote a link, but must still be read as a file. */
const STRUCTURED = /^ *(wordtrail[a-z ]+\d+ *$|\{)/im;

/** The fragment of a puzzle's or a challenge's link in the text, and all that follows, since mail programs wrap long links. */
export const findLink = (text: string): string | undefined =>
  STRUCTURED.test(text) ? undefined : /(?:^\s*|#|%23)([pc](?:=|%3D)\d+(?:\.|%2E)[^]*)/i.exec(text)?.[1];
