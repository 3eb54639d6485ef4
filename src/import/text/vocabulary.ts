import { ATTRIBUTES, SKILL_GROUPS, SKILLS, squash } from '../sheet';

/** Some of the game's terms, each with the other ways that GMs write it. */
export class Vocabulary {
  /** Matches any spelling as whole words, the longest first. */
  readonly pattern: string;
  readonly anywhere: RegExp;
  private readonly terms = new Map<string, string>();

  /** Each entry is "Term|other spelling|another". */
  constructor(entries: string[]) {
    const spellings = entries.flatMap((entry) => {
      const [term = '', ...others] = entry.split('|');
      for (const spelling of [term, ...others]) this.terms.set(squash(spelling), term);
      return [term, ...others];
    });
    const choices = spellings
      .sort((first, second) => second.length - first.length)
      .map((spelling) => spelling.replaceAll(' ', '[ _-]{0,2}'));
    this.pattern = `(?<!\\p{L})(?:${choices.join('|')})(?!\\p{L})`;
    this.anywhere = new RegExp(this.pattern, 'giu');
  }

  /** The term that these words are, and nothing more. */
  term(words: string): string | undefined {
    return this.terms.get(squash(words));
  }

  /** The first term among these words. */
  find(words: string): string | undefined {
    return this.all(words)[0];
  }

  all(words: string): string[] {
    return (words.match(this.anywhere) ?? []).flatMap((found) => this.term(found) ?? []);
  }
}

export const SR4_PROGRAMS = [
  ...['Analyze|Analyse', 'Armor|Armour', 'Biofeedback Filter|Bio Feedback Filter|Biofeedback Filters|Biofeedback'],
  ...['Attack', 'Black Hammer', 'Blackout', 'Browse', 'Command', 'Corrupt', 'Data Bomb', 'Decrypt', 'Defuse'],
  ...['Disarm', 'ECCM', 'Edit', 'Encrypt', 'Exploit', 'Medic', 'Nuke', 'Purge', 'Reality Filter', 'Scan'],
  ...['Sniffer', 'Spoof', 'Stealth', 'Track'],
];
export const sr4Programs = new Vocabulary(SR4_PROGRAMS);

export const sr5Programs = new Vocabulary([
  ...['Armor|Armour', 'Baby Monitor', 'Biofeedback', 'Biofeedback Filter|Bio Feedback Filter', 'Blackout', 'Browse'],
  ...['Configurator', 'Decryption', 'Defuse', 'Demolition', 'Edit', 'Encryption', 'Exploit', 'Fork', 'Guard'],
  ...['Hammer', 'Lockdown', 'Mugger', 'Shell', 'Signal Scrub', 'Sneak', 'Stealth', 'Toolbox', 'Track'],
  ...['Virtual Machine', 'Wrapper'],
]);

export const icTypes = new Vocabulary([
  ...['Access', 'Barrier|Barriers', 'Scramble|Scrambles', 'Blaster|Blasters', 'Killer|Killers'],
  ...['Tar Baby|Tar Babies', 'Tar Pit|Tar Pits', 'Black IC|Black|Black Ice|Black ICs'],
  ...['Trace and Report|Trace & Report|Trace|Traces', 'Trace and Dump|Trace & Dump', 'Trace and Burn|Trace & Burn'],
  ...['Patrol|Patrols', 'Acid', 'Binder|Binders', 'Crash', 'Jammer|Jammers', 'Marker|Markers', 'Probe|Probes'],
  ...['Sparky|Sparkies', 'Track|Tracks'],
]);

export const nodeTypes = new Vocabulary([
  'CPU|CPUs|Central Processing Unit',
  'SPU|SPUs|Sub Processing Unit',
  'SAN|SANs|System Access Node',
  'Datastore|Data store|Datastores|DS',
  'I/OP|I/OPs|IOP|IOPs|I/O Port|I/O',
  'Slave|Slaves|Slave Module|Slave Node|SM|SN',
]);

/** Every label that a number can have. */
export const RATINGS = [
  ...Object.entries(ATTRIBUTES).map(([short, label]) => `${label}|${short}`),
  ...['Agility|AGI', 'Strength|STR', 'Essence|ESS', 'Magic|MAG', 'Quickness|QUI', 'Intelligence'],
  ...['Willpower|Will', 'Vigor|Vigour', 'Spirit', 'Smarts', 'Parry', 'Toughness'],
  ...SKILLS,
  ...['Cybercombat|Cyber combat', 'Electronic Warfare|EW|E War'],
  ...Object.keys(SKILL_GROUPS).map((name) => `${name}|${name} Group|${name} Skill Group`),
  ...['Response|Resp', 'System|Sys', 'Firewall|FW|FWL', 'Signal|Sig'],
  ...['Attack|ATT|ATK', 'Sleaze|SLZ', 'Data Processing|Data Proc|DP', 'MPCP', 'Hardening'],
  'Rating|Device Rating|Host Rating|System Rating|Deck Rating|Rtg|DR|Pilot',
  ...[
    'Initiative|Init|Ini|Initiative Score|Init Score|Base Initiative',
    'Passes|Pass|IP|IPs|Initiative Passes|Init Passes',
    'Initiative dice|Init dice|Dice',
  ],
  ...[
    'Evasion',
    'Masking',
    'Sensors|Sensor',
    'Response Increase',
    'Karma Pool',
    'Professional Rating',
    'Deception',
    'Relocate',
  ],
  ...['Matrix Initiative|Matrix Init', 'Matrix passes|Matrix IP'],
  ...['Physical damage', 'Stun damage', 'Matrix damage', 'Edge spent|Edge used'],
];
export const labels = new Vocabulary([...RATINGS, ...SR4_PROGRAMS]);
