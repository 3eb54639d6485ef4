import type { Card } from '../cards';

export const card: Card = {
  id: 'sr2',
  place: 2,
  name: 'SR2 system design',
  credit: 'Matrix 301 by Doctor Doom, after Virtual Realities by Tom Dowd and Chris Kubasik.',
  starter: { title: 'Freight yard', hook: 'One container among nine thousand, behind a Red-6 gate.' },
};
