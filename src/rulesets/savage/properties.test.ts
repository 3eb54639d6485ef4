import { itHoldsUnderRandomPlay } from '../../testing/properties';
import { starterOf } from '../../testing/starter';
import { CONDITIONS } from './conditions';
import { ruleset } from './ruleset';

itHoldsUnderRandomPlay(ruleset, starterOf('savage'), ({ icons, nodes }, gm) => {
  const [icon, node, on] = [gm.anyOf(Object.keys(icons)), gm.anyOf(Object.keys(nodes)), gm.between(0, 2) > 0];
  if (!icon || !node) return undefined;
  return gm.between(0, 2) > 0
    ? { type: 'step', name: 'set-condition', args: { icon, condition: gm.anyOf(CONDITIONS), on }, label: 'Condition' }
    : { type: 'step', name: 'set-recognised', args: { icon, node, on }, label: 'Recognition' };
});
