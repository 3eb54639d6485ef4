import type { LucideIcon } from 'lucide-react';
import { useMemo, type ButtonHTMLAttributes, type ReactElement } from 'react';

export function IconButton({
  icon: Picture,
  label,
  className = '',
  ...rest
}: { icon: LucideIcon; label: string } & ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  const picture = useMemo(() => <Picture size={17} aria-hidden />, [Picture]);
  return (
    <button type="button" aria-label={label} title={label} className={`btn btn-quiet ${className}`} {...rest}>
      {picture}
    </button>
  );
}
