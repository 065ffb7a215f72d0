// All that a screen can ask for. A call that fails rejects with a `Refusal`.

interface Backend extends Tables, Deals, PastGames, Coach {
  /** None on a static site. */
  server: ServerOnly | null;
  hasBots: boolean;
  school(): Promise<School>;
  /** Loads the bots and the coach before they are needed. */
  warmUp(): Promise<void>;
  /** False while the browser will not store what is played. */
  keepsAll(): boolean;
  /** For changes to one's games that this screen did not make. */
  watch(signal: AbortSignal, action: () => void): void;
  /** Opens a lobby to other devices. Gives its new code. */
  invite(code: string): Promise<string>;
}

/** Who plays is known from the start, since that decides where a game can run. */
interface TablePlan {
  setup: Api.Opening;
  seats: [Colour, Api.SeatTaker][];
  /** Otherwise the table waits in its lobby. */
  start: boolean;
  /** Whether other devices are to join. */
  others: boolean;
}

interface Tables {
  /** Gives the table's code. */
  newTable(plan: TablePlan): Promise<string>;
  /** Live until the signal. */
  openTable(code: string, signal: AbortSignal): Promise<LiveTable>;
  findTable(code: string): Promise<View>;
  setLayout(code: string, layout: string[]): Promise<unknown>;
  leaveTable(code: string): Promise<void>;
  /** The closed rounds. */
  record(code: string): Promise<Api.RecordJson>;
  /** Gives the next table's code. */
  rematch(code: string): Promise<string>;
  overview(): Promise<Api.Overview>;
}

type Loss = "no_such_table" | "no_such_match" | "not_on_device" | "finish_first" | "damaged";

/**
 * Fires `change` for a new view or a move on its way, and `status` for a new status.
 * When an action resolves, `view` shows it.
 */
interface LiveTable extends EventTarget {
  /** There from the first `change`. */
  readonly view: View;
  readonly status: "connecting" | "live" | "down" | Loss;
  /** Whether the table is lost for good. The status is then the reason. */
  readonly lost: boolean;
  /** Whether other devices can open its link. */
  readonly reachable: boolean;
  /** Whether the bots cannot move yet. */
  readonly warming: boolean;
  /** Moves that are not saved yet. */
  readonly sending: ReadonlyMap<Colour, { move: Move | null }>;
  /** For the times in a view, whose clock a phone's may not match. */
  secondsUntil(time: number): number;

  takeSeat(colour: Colour, taker: Api.SeatTaker): Promise<void>;
  freeSeat(colour: Colour): Promise<void>;
  setRealDice(on: boolean): Promise<void>;
  allowHelp(on: boolean): Promise<void>;
  chooseFirst(colour: Colour): Promise<void>;
  start(): Promise<void>;

  /** In the open round. `null` takes the move back. */
  move(colour: Colour, move: Move | null): Promise<void>;
  /** `replaces` is the roll that the player saw there, and means to correct. */
  enterRoll(round: number, dice: Dice, replaces: Dice | null): Promise<void>;
  /** Every legal move, best first. It counts as help. */
  hint(colour: Colour): Promise<GradedMove[]>;

  askToGoOn(): Promise<void>;
  sayPresent(): Promise<void>;
  claimSeat(colour: Colour): Promise<void>;
  answerClaim(claim: number, grant: boolean): Promise<void>;
}

/** Games on given rolls. To play one gives the code of one's table for it, new or not. */
interface Deals {
  daily(day: string): Promise<Daily>;
  /** A day that is over is played as a replay, and one to come is refused. */
  playDaily(day: string, name: string): Promise<string>;
  playedDays(): Promise<Record<string, PlayedDay>>;
  /** Gives the token for a link. */
  offerChallenge(code: string, seat: Seat): Promise<string>;
  challenge(token: string): Promise<Challenge>;
  /** The colour counts only on fresh rolls. */
  playChallenge(token: string, name: string, colour?: Colour): Promise<string>;
  contenders(code: string): Promise<Api.Contender[]>;
  /** Gives the token for a link to fresh rolls. */
  offerRolls(layout: string[]): Promise<string>;
  gameOnRolls(token: string): Promise<string | null>;
  /** Gives the token for a link to a finished challenge's result. */
  offerResult(code: string, name: string): Promise<string>;
  result(token: string): Promise<SentResults>;
}

type Daily = Api.Daily;

interface PlayedDay {
  /** None if the game was left, or is no longer kept. */
  code: string | null;
  /** None until it is finished. */
  total: number | null;
  /** Whether it is part of a streak, or will be when it is finished. */
  counts: boolean;
}

interface SentResults {
  layout: string[];
  /** The sender's comes first. */
  results: Pick<Seat, "colour" | "name" | "mine" | "helped" | "sheet" | "score">[];
  /** Whether this device has yet to finish those rolls. */
  unplayed: boolean;
}

interface ImportOutcome {
  added: number;
  /** Whether it brought news of lessons or puzzles. */
  learned?: true;
  /** Numbered from 1, as in the file. */
  damaged: DamagedGame[];
  /** Why it did not reach the end. The code is `unreadable` if the file is at fault. */
  stopped?: import("../ui/notices.js").Refusal;
}

interface PastGames {
  history(skip: number, rows?: number): Promise<Api.History>;
  /** The personal best, and the next best. */
  bestGames(): Promise<Api.Best[]>;
  exportHistory(): Promise<{ file: unknown; unreadable: number }>;
  importHistory(file: HistoryFile): Promise<ImportOutcome>;
  deleteHistory(): Promise<void>;
}

type HistoryFile = { format: string; version: unknown; games: unknown[]; learned?: unknown };

interface Coach {
  review(code: string): Promise<Review>;
  /** Refuses with `unreadable` if it is not a game. */
  reviewRecord(record: Record<string, unknown>): Promise<Review>;
}

type PrintOptions = NonNullable<Api.Routes["GET /api/sheets.pdf"]["takes"]["query"]>;

/** The preferences that move to another device along with the games. */
interface CarriedPrefs {
  name: string;
  taught: boolean;
  tutored: string[];
}

/** What takes a server, wherever the games run. */
interface ServerOnly {
  /** Waits until the server answers. */
  info(): Promise<ServerInfo>;
  /** Asks only once, and waits so many milliseconds. */
  look(patience?: number): Promise<ServerInfo>;
  letPhonesIn(): Promise<ServerInfo>;
  findCode(typed: string): Promise<Api.Found>;
  matches(): Promise<Matches>;
  /** Rows of 0 and 1. */
  qrCode(text: string): Promise<string[]>;
  /** Gives the token for a link. */
  offerTransfer(carried: CarriedPrefs): Promise<string>;
  redeemTransfer(token: string, adopt: (carried: CarriedPrefs) => void): Promise<void>;
  clubs(): Promise<Clubs>;
  sheetsLink(options: PrintOptions): Promise<string>;
}
