/** A game as a history file has it. */
interface PastGame {
  /** 32 hexadecimal digits. It is the table's code, too. */
  id: string;
  layout: string[];
  players: DevicePlayer[];
  /** The closed ones. */
  rounds: DeviceRound[];
  finished_at: number | null;
  day: string | null;
  replay: boolean;
  real_dice: boolean;
  rival: Rival | null;
  /** Its code, on the server where it was held. */
  match?: string;
}

/** A table on this device. Stored, so add fields but never change one. */
interface DeviceGame extends PastGame {
  version: number;
  /** In milliseconds. */
  saved_at: number;
  started: boolean;
  open: DeviceRound | null;
  /** A deal's, until the game ends. */
  rolls?: Dice[];
  first?: Colour;
  help_for_all?: boolean;
  correction?: Api.CorrectionView;
  next_roll?: Dice;
  rematch?: string;
  /** In this run of rematches. */
  games_before?: number;
  /** The players of that run who have no seat just now. `mark` stands for a name. */
  bench?: { mine: boolean; mark: string; wins: number }[];
  /** It was played somewhere else. */
  imported?: boolean;
}

interface DevicePlayer {
  colour: Colour;
  name: string;
  mine: boolean;
  bot: Level | null;
  helped: boolean;
  stand_in_rounds: number[];
  /** In this run of rematches. None for a newcomer to it. */
  wins_before?: number;
}

interface DeviceRound {
  dice: Dice;
  moves: Partial<Record<Colour, Move>>;
}

interface Rival {
  id: string;
  name: string;
  /** None if the rolls were passed on before anybody had played them. */
  sheet: Rows | null;
  helped: boolean;
}

interface Deal {
  layout: string[];
  colour: Colour;
  rolls: Dice[];
  day: string | null;
  rival: Rival | null;
}

/** What the coach found in the player's game. */
interface Study {
  /** The total with the luck taken out. */
  fair: number;
  /** The points that each habit would have saved. */
  leaks: Record<Habit, number>;
  /** Those that make puzzles, the costliest first. */
  mistakes: { round: number; lost: number; habit: Habit | null }[];
  stood_in?: true;
}

/** What is kept under each key. Released names and meanings must stay readable. */
interface Stored {
  [key: `game/${string}`]: DeviceGame;
  /** Latest first, with the time of the last change. */
  [key: `open/${string}`]: Summary & { at: number };
  /** Latest first. */
  [key: `done/${string}`]: Summary;
  /** The games that can be a personal best, highest first. */
  [key: `best/${string}`]: Api.Best;
  /** The ids of the entries on a day's or a challenge's deal. */
  [key: `entry/${string}`]: string;
  /** The ids of finished games of which a server has no copy yet. */
  [key: `unsent/${string}`]: string;
  /** Made again from its game if it is missing. */
  [key: `study/${string}`]: Study;
  learned: Learned;
  /** `rated` counts the games with one own seat, and `points` adds their totals. */
  tally: { games: number; rated: number; points: number };
  /** Each day whose first try is used, and whether that was finished. */
  tries: Record<string, boolean>;

  /** Whose copy the server has, and how it stood at the last look. */
  sync: { key: string; epoch: number | null; mark: string };
  copies: Record<string, Api.Copy>;
  /** How many of those are damaged there, and not here. */
  unreadable: number;
  /** Until the server has heard of it. */
  deleted: true;
  /** The version of each game that was sent on to another device, and when. */
  parcel: { versions: Record<string, number>; at: number };
  /** The server's games under way, as last seen. */
  tables: Summary[];
  matches: Api.MatchSummary[];
  clubs: ClubSummary[];
}

/** One transaction on the device's storage. Await nothing else during it. */
interface Drawer {
  get<Key extends keyof Stored>(key: Key): Promise<Stored[Key] | undefined>;
  /** The first values whose keys begin so, in the keys' order. */
  list<Key extends keyof Stored>(prefix: Key, most?: number): Promise<Stored[Key][]>;
  /** `undefined` deletes. */
  set<Key extends keyof Stored>(key: Key, value: Stored[Key] | undefined): void;
}
