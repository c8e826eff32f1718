import { useEffect, useEffectEvent, useState } from 'react';
import { findLink } from '../../../core/puzzle/file/find-link.ts';
import { parseLink } from '../../../core/puzzle/file/link.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { parseChallenge } from '../../../together/challenge-link.ts';

/** Calls `onWhole` once the text holds all of a share link. Until then, `problem` says what is wrong with it. */
export function useTypedLink(text: string, onWhole: (link: string) => void) {
  const link = findLink(text);
  const [problem, setProblem] = useState<string | null>(null);
  const finish = useEffectEvent(onWhole);

  useEffect(() => {
    if (link === undefined) return;
    let current = true;
    (link.startsWith('c') ? parseChallenge(link) : parseLink(link)).then(
      () => current && finish(link),
      (error: unknown) => current && setProblem(messageOf(error)),
    );
    return () => {
      current = false;
      setProblem(null);
    };
  }, [link]);

  return { isLink: link !== undefined, problem };
}
