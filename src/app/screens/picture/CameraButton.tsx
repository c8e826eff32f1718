import { FileButton } from '../../parts/fields.tsx';
import { useActions } from '../../parts/use-store.ts';

/** Only where there is a touch screen: elsewhere the browser would show a second file chooser. */
export function CameraButton({ label, small }: { label: string; small?: boolean }) {
  const { openFile } = useActions();
  if (!matchMedia('(any-pointer: coarse)').matches) return null;
  return <FileButton label={label} small={small} camera onFile={(file) => void openFile(file)} />;
}
