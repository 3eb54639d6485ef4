import type { ReactElement } from 'react';
import { useView } from '../../store/view';
import { Inspector } from '../inspector/Inspector';
import { Guard } from '../kit/Guard';
import { Trailing } from '../kit/Trailing';
import { Clocks } from '../log/Clocks';
import { Log } from '../log/Log';

/** Each selection gets a new box, so that it opens at its name and not where the last one was scrolled to. */
function InspectorBox(): ReactElement {
  const selected = useView((view) => view.selected);
  return (
    <section
      key={selected}
      aria-label="Inspector"
      className={`min-h-0 overflow-y-auto contain-strict ${selected === null ? 'flex-[2]' : 'flex-[8]'}`}
    >
      <Guard name="The inspector">
        <Inspector />
      </Guard>
    </section>
  );
}

export function Side(): ReactElement {
  return (
    <>
      <InspectorBox />
      <Guard name="The clocks">
        <Trailing>
          <Clocks />
        </Trailing>
      </Guard>
      <section aria-label="Log" className="flex min-h-20 flex-[2] flex-col border-t contain-strict">
        <Guard name="The log">
          <Trailing>
            <Log />
          </Trailing>
        </Guard>
      </section>
    </>
  );
}
