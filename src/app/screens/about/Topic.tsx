import './about.css';
import type { ReactNode } from 'react';
import { Emoji } from '../../parts/Emoji.tsx';

interface Props {
  readonly picture: string;
  readonly title: string;
  readonly wash?: string | undefined;
  readonly children: ReactNode;
}

/** A card that explains one thing, under a picture and a title. */
export const Topic = ({ picture, title, wash, children }: Props) => (
  <section className="card topic" data-wash={wash}>
    <h2>
      <Emoji src={picture} /> {title}
    </h2>
    {children}
  </section>
);
