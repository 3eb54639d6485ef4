import { Play } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import type { OwnMove } from '../../table/own-move';

type Props = Pick<OwnMove, 'name' | 'told'> & ComponentProps<'button'>;

export function OwnMoveButton({ name, told, ...rest }: Props): ReactElement {
  return (
    <button aria-label={name} aria-description={told} className="btn h-12 border-accent px-3 leading-tight" {...rest}>
      <Play size={15} className="text-accent" aria-hidden />
      <span className="text-left">
        {name}
        <span className="block max-w-40 truncate text-[10px] font-normal text-dim">{told}</span>
      </span>
    </button>
  );
}
