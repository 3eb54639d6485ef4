import type { ReactElement } from 'react';
import type { Offer } from '../../engine/actions';

export function ActionButton({ offer, help, onTake }: { offer: Offer; help?: string; onTake(): void }): ReactElement {
  const { name, cost, hindrance } = offer;
  return (
    <button
      aria-label={name}
      aria-description={hindrance ?? cost}
      title={hindrance ?? help}
      className={`btn h-12 flex-col gap-0 px-2 xl:px-3 leading-tight ${hindrance ? 'border-dashed border-edge bg-transparent text-dim' : 'border-edge'}`}
      onClick={onTake}
    >
      {name}
      {cost && <span className="text-[10px] font-normal text-dim">{cost}</span>}
    </button>
  );
}
