// A board: every result that this device knows on the same dice.

/** A layout and 25 rolls, with the short code or the day that gives those rolls. */
interface SameDice {
  layout: string[];
  rolls: Dice[];
  code?: string;
  day?: string;
}

interface BoardResult {
  colour: Colour;
  name: string;
  helped: boolean;
  /** Its player had seen some of the rolls before. */
  again: boolean;
  sheet: Rows;
}

interface Person {
  name: string;
  colour: Colour;
  /** In the evening's earlier games. */
  wins: number;
  /** They sat the last game out, so nobody waits for them. */
  away?: boolean;
}

interface Invitation {
  host: string;
  /** The one that everybody plays, if there is one. */
  colour: Colour | null;
  people: Person[];
  /** The evening's earlier games, and their results. The invitation that counts most results holds. */
  games: number;
  counted: number;
}

/** What a link holds. */
interface Carried {
  dice: SameDice;
  invitation: Invitation | null;
  results: BoardResult[];
}

/** What is stored, synced and exported. A board only ever gains parts. */
type BoardPart = SameDice & { id: string; invitation?: Invitation; result?: BoardResult };

interface PlacedResult extends BoardResult {
  id: string;
  mine: boolean;
  /** Its game's code, if it was played here. Otherwise it was received. */
  game: string | null;
  score: Score;
  place: number;
}

interface Board extends Carried {
  invitation: Invitation;
  /** Best first. */
  results: PlacedResult[];
  /** Whether anybody else plays, or is invited to. */
  together: boolean;
  /** Those who are invited, and have no result here. */
  missing: Person[];
  /** With this game. */
  evening: Pick<Invitation, "people" | "games" | "counted">;
  /** The player's first try. */
  own: Summary | null;
  /** Whether playing would use up a daily try. */
  usesDaily: boolean;
}

interface Opened {
  dice: SameDice;
  added: PlacedResult[];
  /** How many results were left out, as impossible on those dice or for want of room. */
  impossible: number;
  tooMany: number;
}

interface Boards {
  on(dice: SameDice): Promise<Board>;
  /** For a finished game, which may not have been copied to this device yet. */
  ofGame(record: Api.RecordJson, view: View): Promise<Board>;
  /** By their codes, for those games on this device that have one. */
  ofGames(codes: string[]): Promise<Record<string, Board>>;
  /** The latest on which the player has no game. */
  waiting(): Promise<Board[]>;

  /** On fresh rolls. With a colour, everybody plays that. */
  invite(layout: string[], people: Omit<Person, "wins">[], colour?: Colour): Promise<Board>;
  /** Reads a short code or a link's token. `oneColour` is for the released links, which do not say. */
  read(token: string, oneColour?: boolean): Carried;
  add(carried: Carried): Promise<Opened>;
  remove(board: Board, result: PlacedResult): Promise<void>;
  /** The same one on every device. */
  rematch(board: Board): Promise<Board>;
  /** Gives the code of the game, new or not. A guest's result is theirs, and not the player's. */
  play(board: Board, as: Omit<Person, "wins">, guest?: boolean): Promise<string>;

  /** One's own results keep these names from now on, so that no board gets them twice. */
  noteSent(board: Board): Promise<void>;
  /** A token of at most so many signs, and how many results it has no room for. */
  tokenOf(board: Board, signs: number): { token: string; without: number };
  /** The token of a board that this device has. */
  addressOf(board: Board): string;
  champion(dice: SameDice, colour: Colour): Promise<{ sheet: Rows; score: Score }>;
}
