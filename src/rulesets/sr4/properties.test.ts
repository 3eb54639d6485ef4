import { itHoldsUnderRandomPlay } from '../../testing/properties';
import { starterOf } from '../../testing/starter';
import { ruleset } from './ruleset';

itHoldsUnderRandomPlay(ruleset, starterOf('sr4'));
