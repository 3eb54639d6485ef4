import {
  GRAY_IC,
  STAGINGS,
  TRACE_IC,
  WHITE_IC,
  type Ic,
  type IcType,
  type PersonaProgram,
  type Program,
} from './stats';

/** Load for each point of rating. Killer's is multiplied again by its staging. */
const LOAD: Record<IcType, number> = {
  Access: 0.5,
  Barrier: 0.5,
  Probe: 1,
  Scramble: 0.5,
  Acid: 1,
  Binder: 1,
  Jammer: 1,
  Marker: 1,
  Killer: 0.5,
  Blaster: 1.5,
  'Tar Baby': 1,
  'Tar Pit': 1.5,
  'Trace & Report': 0.5,
  'Trace & Dump': 1,
  'Trace & Burn': 1.5,
  'Black IC': 1.5,
};

export const WEARS_DOWN: Partial<Record<IcType, PersonaProgram>> = {
  Acid: 'bod',
  Binder: 'evasion',
  Jammer: 'sensors',
  Marker: 'masking',
};
export const COMBAT_IC: readonly IcType[] = ['Acid', 'Binder', 'Jammer', 'Marker', 'Killer', 'Blaster', 'Black IC'];

export function programLoad({ type, rating, shielding, expert, staging, option }: Program): number {
  const killer = type === 'Killer';
  const effective =
    rating + Number(shielding !== 'Normal') + Number(killer && option !== 'None') + Math.max(0, expert - 1);
  return Math.ceil(effective * LOAD[type] * (killer ? STAGINGS.indexOf(staging) + 1 : 1));
}

/** What each program adds to a construct: the heaviest counts whole, and every other by half. */
export function loadShares(programs: Program[]): number[] {
  const shares: number[] = [];
  let heaviest = 0;
  let most = 0;
  for (const program of programs) {
    const load = programLoad(program);
    if (load > most) {
      most = load;
      heaviest = shares.length;
    }
    shares.push(Math.ceil(load / 2));
  }
  if (most > 0) shares[heaviest] = most;
  return shares;
}

export function icLoad(programs: Program[]): number {
  if (programs.length === 1) return programLoad(programs[0] as Program);
  return loadShares(programs).reduce((sum, load) => sum + load, 0);
}

export function programsOf({ programs }: Ic, types: readonly IcType[]): Program[] {
  return programs.filter(({ type }) => types.includes(type));
}

export function has({ programs }: Ic, types: IcType | readonly IcType[]): boolean {
  for (const { type } of programs) if (typeof types === 'string' ? type === types : types.includes(type)) return true;
  return false;
}

export function lowest(programs: Program[]): Program | undefined {
  let found: Program | undefined;
  for (const each of programs) if (!found || each.rating + each.expert < found.rating + found.expert) found = each;
  return found;
}

export function classOf(ic: Ic): 'White' | 'Gray' | 'Black' {
  return has(ic, 'Black IC') ? 'Black' : has(ic, GRAY_IC) ? 'Gray' : 'White';
}

/** All gray IC can do what Probe does. */
export function probes(ic: Ic): boolean {
  return has(ic, 'Probe') || has(ic, GRAY_IC);
}

/** Scramble and Black IC look after themselves, and tell nobody. */
export function raisesAlerts(ic: Ic): boolean {
  return probes(ic) || has(ic, ['Access', 'Barrier']);
}

export function isMobile(ic: Ic): boolean {
  return ic.programs.length > 1 || has(ic, 'Probe') || programsOf(ic, WHITE_IC).length === 0;
}

/** Tar lies in wait, and white IC keeps its post. */
export function hunts(ic: Ic): boolean {
  return has(ic, 'Probe') || has(ic, COMBAT_IC) || has(ic, TRACE_IC);
}

export function programName({ type, staging, stun }: Program): string {
  return type === 'Killer' && staging !== 'L'
    ? `Killer (${staging})`
    : type === 'Black IC' && stun
      ? 'Black IC (stun)'
      : type;
}

/** "Killer (M) + Barrier". */
export function icName(programs: Program[]): string {
  return programs.map(programName).join(' + ');
}

/** "Killer (M) 6, Hardened, Expert 2". */
export function programLabel(program: Program): string {
  const { type, rating, shielding, option, expert } = program;
  return [
    `${programName(program)} ${rating}`,
    shielding !== 'Normal' && shielding,
    type === 'Killer' && option !== 'None' && option,
    expert > 0 && `Expert ${expert}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function icLabel(programs: Program[]): string {
  return programs.map(programLabel).join(' + ');
}
