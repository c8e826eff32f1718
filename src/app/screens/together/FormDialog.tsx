import { useId, type ReactNode } from 'react';
import { Dialog } from '../../parts/Dialog.tsx';

interface Props {
  readonly title: string;
  /** The name of the button that finishes it, as Enter does. */
  readonly action: string;
  readonly onSubmit: () => void;
  readonly otherButtons?: ReactNode;
  readonly children: ReactNode;
}

export function FormDialog({ title, action, onSubmit, otherButtons, children }: Props) {
  const id = useId();
  const footer = (
    <>
      {otherButtons}
      <button type="submit" form={id} className="button primary go">
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} footer={footer}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
