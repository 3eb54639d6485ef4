import type { Card } from '../cards';

export const card: Card = {
  id: 'sr5',
  place: 5,
  name: 'SR5 host dives',
  credit: 'Shadowrun Fifth Edition, with sculpting from the community playtest rules Alternate Matrix Host Rules.',
  starter: { title: 'Glass pagoda', hook: 'A spider behind a wall, a room full of steam and a locked door.' },
};
