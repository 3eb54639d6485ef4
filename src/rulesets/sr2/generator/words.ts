import type { NodeKind, Owner } from '../stats';

interface Trade {
  /** What its SPUs and datastores are named after. */
  departments: string[];
  machines: string[];
  files: string[];
  paydata: string[];
  /** What its sculpture is made of, and what its IC dresses as. */
  materials: string[];
  figures: string[];
}

const words = (list: string): string[] => list.split(', ');

export const TRADES: Record<Owner, Trade> = {
  Corporation: {
    departments: words(
      'Accounts, Personnel, Legal, Sales, Shipping, Marketing, Purchasing, Executive, Facilities, Payroll, Audit, Planning',
    ),
    machines: words(
      'Elevators, Lobby cameras, Maglocks, Sprinklers, Parking gate, Air conditioning, Helipad lights, Mail robots',
    ),
    files: words(
      'Meeting minutes, Expense claims, Staff newsletter, Leave calendar, Price list, Org chart, Travel bookings, Memo archive',
    ),
    paydata: words(
      'Merger terms, Unreleased earnings, Product recall memo, Executive itineraries, Bribe ledger, Client list, Prototype specs',
    ),
    materials: words('chrome, smoked glass, black lacquer, brushed steel, blue neon'),
    figures: words('Receptionist, Samurai, Security guard, Chrome mastiff, Revolving door, Auditor, Paper screen'),
  },
  'Research lab': {
    departments: words(
      'Genetics, Toxicology, Prototyping, Trials, Materials, Imaging, Patents, Containment, Cybertech, Simulation, Supplies, Ethics',
    ),
    machines: words('Airlock, Centrifuges, Cold room, Cage doors, Fume hoods, Incinerator, Lab cameras, Robot arms'),
    files: words(
      'Calibration logs, Grant drafts, Safety manual, Reagent orders, Seminar slides, Shift rota, Raw readings, Journal scans',
    ),
    paydata: words(
      'Trial casualties, Compound formula, Implant schematics, Unfiled patent, Gene sequences, Subject list, Faked results',
    ),
    materials: words('white tile, frosted crystal, living coral, bone, green glass'),
    figures: words('Lab technician, Antibody, Microscope eye, White rat, Airlock, Hazard suit, Double helix'),
  },
  Bank: {
    departments: words(
      'Tellers, Loans, Clearing, Trading, Trusts, Compliance, Escrow, Credsticks, Offshore, Mortgages, Bonds, Collections',
    ),
    machines: words(
      'Vault door, Teller cages, Silent alarm, Hall cameras, Cash lift, Deposit boxes, Shutters, Armored bay',
    ),
    files: words(
      'Daily balances, Rate tables, Form letters, Branch rota, Complaints, Fee schedule, Old statements, Training tapes',
    ),
    paydata: words(
      'Numbered accounts, Transfer codes, Takeover bids, Laundering trail, Courier routes, Debtor list, Certified keys',
    ),
    materials: words('marble, gold leaf, mahogany, polished brass, engraved paper'),
    figures: words('Teller, Stone lion, Brass grille, Bailiff, Coiled dragon, Counting frame, Porter'),
  },
  Government: {
    departments: words(
      'Registry, Revenue, Customs, Licensing, Intelligence, Courts, Census, Procurement, Corrections, Elections, Defense, Archives',
    ),
    machines: words(
      'Cell doors, Street cameras, Checkpoint, Drone hangar, Sirens, Evidence locker, Motor pool, Scanners',
    ),
    files: words(
      'Blank forms, Committee minutes, Parking fines, Press releases, Budget drafts, Regulations, Duty roster, Petitions',
    ),
    paydata: words(
      'Informant names, Blank SINs, Sealed indictments, Patrol schedules, Witness addresses, Black budget, Wiretap logs',
    ),
    materials: words('granite, gray concrete, wrought iron, oak panelling, red tape'),
    figures: words('Clerk, Sentry, Eagle, Customs barrier, Judge, Searchlight, Rubber stamp'),
  },
  Syndicate: {
    departments: words(
      'Casino, Imports, Protection, Numbers, Chips, Fronts, Lending, Docks, Nightclub, Family, Couriers, Laundry',
    ),
    machines: words(
      'Back door, Roulette tables, Alley cameras, Safe room, Meat locker, Club lights, Garage, Sentry gun',
    ),
    files: words('Bar tabs, Fight odds, Delivery slips, Menus, Guest list, Wedding photos, Rent book, Cover invoices'),
    paydata: words(
      'Police payroll, Blackmail trids, Second books, Smuggling routes, Hit list, BTL masters, Safehouse list',
    ),
    materials: words('red velvet, jade, cigar smoke, green baize, paper lanterns'),
    figures: words('Bouncer, Croupier, Tattooed tiger, Bead curtain, Old uncle, Black sedan, Fortune teller'),
  },
  'Public service': {
    departments: words(
      'Catalog, Billing, Timetables, Enquiries, Dispatch, Members, Maintenance, Notices, Bookings, Meters, Lost property, Outreach',
    ),
    machines: words(
      'Turnstiles, Signboards, Pumps, Traffic lights, Loudspeakers, Platform cameras, Heating, Ticket machines',
    ),
    files: words(
      'Opening hours, Public notices, Route maps, Overdue letters, Repair tickets, Surveys, Event list, Help pages',
    ),
    paydata: words(
      'Subscriber addresses, Tunnel plans, Override codes, Rigged tender, Travel histories, Safety cover-up, Grid schematics',
    ),
    materials: words('painted brick, pastel plastic, worn wood, enamel signs, bare wireframe'),
    figures: words('Librarian, Ticket inspector, Turnstile, Caretaker, Cartoon owl, Traffic cone, Crossing guard'),
  },
};

export const NAMES: Record<Exclude<NodeKind, 'slave'>, string[]> = {
  cpu: words('Core, Mainframe, Central, Nexus'),
  san: words('Front gate, Main gate, Grid access, Gateway'),
  spu: words('hub, control, office'),
  datastore: words('files, records, archive'),
  port: words('terminal, desk, jack'),
  junction: words('line, trunk, relay'),
};
