import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './button.tsx';

interface RemovableRowProps {
  text: string;
  removeLabel: string;
  onRemove: () => void;
  disabled?: boolean;
}

/** One path or pattern of a list in a `Card`. */
export function RemovableRow({ text, removeLabel, onRemove, disabled }: RemovableRowProps): ReactNode {
  return (
    <div className="flex items-center gap-3 py-1.5 pr-3 pl-4">
      <code className="min-w-0 flex-1 text-xs wrap-anywhere">{text}</code>
      <IconButton label={removeLabel} icon={X} onClick={onRemove} disabled={disabled} />
    </div>
  );
}
