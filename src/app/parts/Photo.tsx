import page from 'emoji:page-facing-up';
import { imageDimensionsFromData } from 'image-dimensions';
import { useEffect, useRef, useState } from 'react';
import { checkPixels } from '../../read/documents/file-kind.ts';
import { FILE } from '../shelf/file-kinds.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { useGameStore } from './use-store.ts';
import { useTask } from './use-task.ts';

const LONGER_SIDE_PX = 320;

/** Photographs are read one at a time, since each may take 50 MB until it has been shrunk. */
let queue: Promise<unknown> = Promise.resolve();

async function shrink(shelf: Shelf, fileId: string): Promise<ImageBitmap | null> {
  const bytes = new Uint8Array((await shelf.get(FILE, fileId))?.value ?? new ArrayBuffer(0));
  const size = imageDimensionsFromData(bytes);
  if (!size) return null;
  checkPixels(size.width, size.height);
  const side = size.width > size.height ? 'resizeWidth' : 'resizeHeight';
  return createImageBitmap(new Blob([bytes]), { [side]: LONGER_SIDE_PX, resizeQuality: 'medium' });
}

/** A small copy of a stored photograph, read once it scrolls into view. What cannot be shown gets a page instead. */
export function Photo({ fileId }: { fileId: string }) {
  const { shelf } = useGameStore().core;
  const place = useRef<HTMLImageElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (changes) => changes.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
    );
    if (place.current) watcher.observe(place.current);
    return () => watcher.disconnect();
  }, []);
  const bitmap = useTask(
    (id: string, { signal }) => {
      const turn = queue.then(() => (signal?.aborted ? null : shrink(shelf, id)));
      queue = turn.catch(() => {});
      return turn;
    },
    isSeen ? fileId : null,
  ).output;
  return bitmap ? (
    <canvas
      width={bitmap.width}
      height={bitmap.height}
      ref={(canvas) => canvas?.getContext('2d')?.drawImage(bitmap, 0, 0)}
    />
  ) : (
    <img ref={place} className="emoji" src={page} alt="" draggable={false} />
  );
}
