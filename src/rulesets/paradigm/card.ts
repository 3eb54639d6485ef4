import type { Card } from '../cards';

export const card: Card = {
  id: 'paradigm',
  place: 3,
  name: 'SR4 New Matrix Paradigm',
  credit: 'After the blog post Shadowrun 4: A New Matrix Paradigm.',
  starter: { title: 'Research cameras', hook: 'Blind the cameras, open the doors, and wake nobody.' },
};
