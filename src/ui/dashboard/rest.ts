// The parts of the dashboard that can wait for its first paint. They load as one file: see `from-rest.ts`.
export { BoardNumber } from '../board/BoardNumber';
export { AutoPlay } from '../forecast/AutoPlay';
export { Odds } from '../odds/Odds';
export { OutOfSight } from '../order/OutOfSight';
export { QuickAdd } from '../order/QuickAdd';
export { Scrolling } from '../order/Scrolling';
export { LastAction } from '../prompt/LastAction';
export { PromptPanel } from '../prompt/PromptPanel';
export { Duties } from './Duties';
export { Side } from './Side';
export { Stage } from './Stage';
export { Tools } from './Tools';
