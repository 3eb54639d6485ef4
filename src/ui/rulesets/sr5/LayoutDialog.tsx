import type { ReactElement } from 'react';
import type { Host } from '../../../rulesets/sr5/stats';
import { Dialog } from '../../kit/Dialog';
import { closeDialog } from '../../kit/dialogs';
import { setPlan } from './commands';
import { drawLayout, LAYOUTS } from './layouts';
import { PlanSheet, Sculpting } from './PlanDrawing';

export function LayoutDialog({ host }: { host: Host }): ReactElement {
  return (
    <Dialog title="Layouts">
      <p className="mb-3 text-dim">A layout replaces the floor plan of {host.name}. Undo brings the old one back.</p>
      <div className="grid grid-cols-3 gap-2">
        {LAYOUTS.map((layout) => {
          const plan = drawLayout(layout, host.stats.plan.nextId);
          return (
            <button
              key={layout.name}
              className="btn flex-col items-stretch gap-0 p-1.5"
              onClick={() => (closeDialog(), setPlan(host, plan, `Lay out ${layout.name}`))}
            >
              <PlanSheet room="aspect-[1.4]">
                <Sculpting
                  shapes={plan.elements.map(({ open = false, ...rest }) => ({
                    ...rest,
                    open,
                    gap: open ? 'passage' : 'none',
                  }))}
                />
              </PlanSheet>
              {layout.name}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
