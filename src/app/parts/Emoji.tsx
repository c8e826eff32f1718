/** A picture beside words that say the same. `src` comes from an import such as `emoji:fox`, and `size` is in rem. */
export const Emoji = ({ src, size }: { src: string; size?: number }) => (
  <img
    key={src}
    className="emoji"
    src={src}
    alt=""
    draggable={false}
    onError={({ currentTarget }) => (currentTarget.style.visibility = 'hidden')}
    style={size ? { '--emoji': `${size}rem` } : undefined}
  />
);
