import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactElement } from 'react';

export function IconButton({
  icon: Picture,
  label,
  className = '',
  ...rest
}: { icon: LucideIcon; label: string } & ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  return (
    <button type="button" aria-label={label} title={label} className={`btn btn-quiet ${className}`} {...rest}>
      <Picture size={17} aria-hidden />
    </button>
  );
}
