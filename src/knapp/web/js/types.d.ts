// The shapes that the server sends. /openapi.json is their reference.

type Colour = "red" | "blue" | "black" | "yellow" | "green";
type Dice = Record<Colour, number>;
type Rows = (number | null)[][];

interface Move {
  cell: string;
  sum: number;
}

interface LegalMove extends Move {
  points: number;
  marks: number;
  links: string[];
  row_points: number;
  column_points: number;
}

interface Score {
  link_points: number;
  extreme_points: number;
  total: number;
  marks: number;
  row_points: number[];
  column_points: number[];
  links: string[][];
}

interface Seat {
  colour: Colour;
  name: string;
  bot: string | null;
  mine: boolean;
  moved: boolean;
  sheet: Rows;
  score: Score;
  last: (Move & { points: number }) | null;
  away: boolean;
  helped: boolean;
  may_ask_at: number | null;
  stand_in_at: number | null;
  stand_in_rounds: number[];
  claim: { id: number; mine: boolean } | null;
  legal?: LegalMove[];
  move?: Move | null;
  place?: number;
  rank?: string;
}

interface Kind {
  day: string | null;
  challenge: boolean;
  replay: boolean;
  real_dice: boolean;
}

interface View extends Kind {
  code: string;
  version: number;
  phase: "lobby" | "playing" | "finished";
  layout: string[];
  round: number;
  roller: Colour | null;
  dice: Dice | null;
  host: boolean;
  first: Colour | null;
  help: boolean;
  help_for_all: boolean;
  correction: { round: number; id: number } | null;
  rematch: string | null;
  seats: Seat[];
}

interface GameRecord {
  layout: string[];
  players: { colour: Colour; name: string }[];
  rounds: { dice: Dice; moves: Record<string, Move> }[];
}

interface Summary extends Kind {
  code: string;
  phase: View["phase"];
  round: number;
  my_move: boolean;
  finished_at: number | null;
  seats: {
    colour: Colour;
    name: string;
    bot: string | null;
    mine: boolean;
    helped: boolean;
    total: number;
    place: number | null;
  }[];
}

interface Overview {
  under_way: Summary[];
  best: { code: string; total: number } | null;
}

interface ServerInfo {
  now: number;
  urls: string[];
  public: boolean;
  shared: boolean;
  may_share: boolean;
  engine_ready: boolean;
}

/** Builds its DOM once; `update` then changes it in place. */
interface Component<Data> {
  element: HTMLElement;
  update(data: Data): void;
}

interface Reason {
  code: string;
  cells: string[];
  played?: number;
  best?: number;
  sum?: number;
}

interface Grade {
  expected: number;
  lost: number;
  verdict: "best" | "good" | "slip" | "mistake";
  reason: Reason | null;
}

type GradedMove = LegalMove & Grade;

interface PlayerReview {
  colour: Colour;
  name: string;
  total: number;
  expected: number;
  par: number;
  luck: number;
  lost: number;
  rounds: (Grade & { dice: Dice; move: Move; best: Move; luck: number })[];
  costliest: { round: number; moves: GradedMove[] }[];
}

interface Review {
  layout: string[];
  players: PlayerReview[];
}

interface Daily {
  first_try: Summary | null;
  streak: number;
}
