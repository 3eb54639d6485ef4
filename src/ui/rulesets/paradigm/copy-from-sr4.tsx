import { sr4ToParadigm } from '../../../conversions/sr4-to-paradigm';
import { aside } from '../../../engine/play';
import { ruleset } from '../../../rulesets/paradigm/ruleset';
import type { Sr4Encounter } from '../../../rulesets/sr4/stats';
import { openAsNew, randomSeed } from '../../../store/open-new';
import { currentSession } from '../../../store/session';
import { Dialog } from '../../kit/Dialog';
import { openDialog } from '../../kit/dialogs';

/** Opens a copy of the open SR4 encounter. What was assumed is shown once, and stays at the head of the copy's log. */
export async function copyToParadigm(): Promise<void> {
  const original = currentSession().history.present.encounter as Sr4Encounter;
  const { encounter, assumed } = sr4ToParadigm(original, randomSeed());
  const log = assumed.map((text) => aside(encounter, text));
  await openAsNew({ ruleset, encounter, log });
  // The change of address closes every dialog, so this one waits for it.
  await new Promise((resolve) => addEventListener('hashchange', () => setTimeout(resolve), { once: true }));
  openDialog(
    <Dialog title="What was assumed">
      <p className="mb-3 text-dim">
        This is a copy: {original.title} is still on Home, unchanged. The list stays in the log, and every value can be
        changed in the inspector.
      </p>
      <ul className="list-disc space-y-1.5 pl-5 marker:text-accent">
        {assumed.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Dialog>,
  );
}
