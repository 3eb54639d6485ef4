import type { ReactElement, ReactNode } from 'react';
import { offers } from '../../engine/actions';
import { useDerived } from '../../store/hooks';
import { dispatch, foresee } from '../../store/session';
import { useView } from '../../store/view';
import { dockActor, openActions } from '../dashboard/commands';
import { fromRest } from '../dashboard/from-rest';
import { CutName } from '../kit/CutName';
import { Guard } from '../kit/Guard';
import { Dots } from '../kit/pictures';
import { useHelp } from '../rulesets/handbook';
import { ActionButton } from './ActionButton';
import { useTypedNumber } from '../kit/use-typed-number';

const MORE = <Dots size={16} />;
const AutoPlay = fromRest('AutoPlay');

/** The acting icon's actions. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  const { actingAs, selected } = useView();
  const help = useHelp();
  const shown = useDerived((encounter, ruleset) => {
    const icon = encounter.icons[dockActor(ruleset, encounter, { actingAs, selected }) ?? ''];
    if (!icon) return null;
    const inTurn = ruleset.order.actor(encounter) === icon.id;
    const budget = inTurn
      ? ruleset.order.budget(encounter, icon.id)
      : encounter.combatSince === null
        ? 'Out of combat'
        : 'Out of turn';
    const { id, name, side } = icon;
    return {
      id,
      name,
      budget,
      npcInTurn: inTurn && side !== 'player',
      front: offers(ruleset, encounter, id).filter(({ prominent }) => prominent),
    };
  });
  const take = (action: string | undefined): void =>
    void (shown && action && dispatch({ type: 'act', action, actor: shown.id }));
  const { element } = useTypedNumber<HTMLElement>({
    accepts: (number) => Boolean(shown?.front[number - 1]),
    onNumber: (number) => take(shown?.front[number - 1]?.name),
  });
  return (
    <section ref={element} aria-label="Actions" className="space-y-1.5">
      {shown ? (
        <div className="flex flex-wrap items-center gap-1">
          <h2 tabIndex={-1} className="max-w-48 min-w-28 pr-1 outline-none xl:min-w-40">
            <CutName name={shown.name} className="font-display text-lg leading-5.5 font-semibold text-accent" />
            <span className="block text-[11px] leading-3 text-dim contain-inline-size">{shown.budget}</span>
          </h2>
          {shown.front.map((offer, place) => (
            <ActionButton
              key={place}
              offer={offer}
              help={help[offer.name]}
              onPress={() => foresee({ type: 'act', action: offer.name, actor: shown.id })}
              onTake={() => take(offer.name)}
            />
          ))}
          <button className="btn h-12" onClick={() => openActions(shown.id)}>
            {MORE} More
          </button>
          {shown.npcInTurn && (
            <Guard name="Automatic play">
              <AutoPlay actor={shown.id} />
            </Guard>
          )}
          {actingAs && (
            <button className="btn btn-quiet h-12" onClick={() => useView.setState({ actingAs: null })}>
              Back to the order
            </button>
          )}
        </div>
      ) : (
        <p className="flex h-12 items-center text-dim">
          Nobody is acting. Press Next to go on, or select an icon to act with it.
        </p>
      )}
      {children}
    </section>
  );
}
