import type { ReactElement } from 'react';
import type { Offer } from '../../engine/actions';

interface Props {
  offer: Offer;
  help?: string;
  onPress?(): void;
  onTake(): void;
}

export function ActionButton({ offer, help, onPress, onTake }: Props): ReactElement {
  const { name, cost, hindrance } = offer;
  return (
    <button
      aria-label={name}
      aria-description={hindrance ?? cost}
      title={hindrance ?? help}
      className={`btn h-12 flex-col gap-0 px-2 xl:px-3 leading-tight ${hindrance ? 'border-dashed border-edge bg-transparent text-dim' : 'border-edge'}`}
      onPointerDown={onPress}
      onClick={onTake}
    >
      {name}
      {cost && <span className="text-[10px] font-normal text-dim">{cost}</span>}
    </button>
  );
}
