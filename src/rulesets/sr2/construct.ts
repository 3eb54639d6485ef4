import type { Edit } from '../../engine/commands';
import { LONGEST_NAME } from '../../engine/fields';
import { numbered } from './generator/arm';
import { icName } from './programs';
import type { IcIcon, Program, Sr2Encounter } from './stats';

/** Gives IC these programs. One that is named after its programs goes on being so; a name of the GM's own stays. */
export function reprogram({ icons }: Sr2Encounter, { id, name, stats }: IcIcon, programs: Program[]): Edit[] {
  const set = (path: string[], value: unknown): Edit => ({ type: 'set', id, path, value, label: 'Programs' });
  const [was, now] = [icName(stats.programs), icName(programs)];
  const follows = was !== now && name.replace(/ #?\d+$/, '') === was;
  const renamed = follows ? numbered([{ name: now }], new Set(Object.values(icons).map((icon) => icon.name))) : [];
  return [
    set(['stats', 'programs'], programs),
    ...renamed.flatMap((each) => (each.name.length > LONGEST_NAME ? [] : [set(['name'], each.name)])),
  ];
}
