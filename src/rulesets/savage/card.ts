import type { Card } from '../cards';

export const card: Card = {
  id: 'savage',
  place: 4,
  name: 'Savage Worlds',
  credit:
    'The Matrix combat rules of the wiki page Savage Shadowrun AE Conversion, for Savage Worlds Adventure Edition.',
  starter: { title: 'Warehouse host', hook: 'Six pallets of hoarded medicine, and a rival who got there first.' },
};
