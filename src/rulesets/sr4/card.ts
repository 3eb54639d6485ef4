import type { Card } from '../cards';

export const card: Card = {
  id: 'sr4',
  place: 1,
  name: 'SR4 cybercombat',
  credit: 'The Shadowrun Fourth Edition cybercombat rules, as given on the campaign site Shadows over Baltimore.',
  starter: { title: 'Clinic break-in', hook: 'A patient file, two IC and a firefight in the lobby.' },
};
