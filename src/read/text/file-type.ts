import { filetypeinfo, register } from 'magic-bytes.js';

export const HEAD_BYTES = 1024;

// The library lacks the brand that cameras give to 10-bit HEIC pictures.
register(
  'heif',
  [...'ftypheix'].map((letter) => `0x${letter.charCodeAt(0).toString(16)}`),
  { mime: 'image/heif', extension: 'heic' },
  4,
);

/** Many signatures are only a letter or two, such as `BM`, which may also begin a grid. These never do. */
const UNMISTAKABLE = /^(pdf|rtf|svg|jpeg)$/;
const isControl = (byte: number) =>
  byte > 0 && byte < 32 && !'\t\n\v\f\r\u001B'.includes(String.fromCharCode(byte));

export function fileTypeOf(bytes: Uint8Array): string | null {
  const head = bytes.subarray(0, HEAD_BYTES);
  const types = filetypeinfo(head)
    .filter(({ mime = '' }) => !/^text|json|[^+]xml|^$/.test(mime))
    .map(
      ({ typename, mime = '' }) => /^image\/([a-z]+)$/.exec(mime)?.[1]?.replace('heif', 'heic') ?? typename,
    );
  // Many formats share the signature of a container, so only its contents can tell them apart.
  const type = types.find((name) => name === 'zip' || name === 'doc') ?? types[0];
  return type && (UNMISTAKABLE.test(type) || head.some(isControl)) ? type : null;
}
