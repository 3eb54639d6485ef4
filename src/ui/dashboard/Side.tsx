import type { ReactElement } from 'react';
import { Inspector } from '../inspector/Inspector';
import { Guard } from '../kit/Guard';
import { Clocks } from '../log/Clocks';
import { Log } from '../log/Log';

export function Side(): ReactElement {
  return (
    <>
      <section aria-label="Inspector" className="min-h-0 flex-[3] overflow-y-auto contain-strict">
        <Guard name="The inspector">
          <Inspector />
        </Guard>
      </section>
      <Guard name="The clocks">
        <Clocks />
      </Guard>
      <section aria-label="Log" className="flex min-h-0 flex-[2] flex-col border-t contain-strict">
        <Guard name="The log">
          <Log />
        </Guard>
      </section>
    </>
  );
}
