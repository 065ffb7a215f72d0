// Any number of players on the same dice. Only a server has matches.

interface Matches {
  /** Gives its code. */
  create(setup: Api.MatchSetup): Promise<string>;
  /** Live until the signal. */
  open(code: string, signal: AbortSignal): LiveMatch;
  find(code: string): Promise<MatchView>;
}

/** Fires `change` and `status`, as a table does. */
interface LiveMatch extends EventTarget, Pick<LiveTable, "status" | "lost"> {
  readonly view: MatchView;
  /** Gives the code of one's own table in it. */
  enter(name: string): Promise<string>;
  sheets(): Promise<Api.MatchSheet[]>;
  debrief(): Promise<Api.Debrief>;

  showRoll(number: number): Promise<void>;
  hideRanking(on: boolean): Promise<void>;
  askForSums(on: boolean): Promise<void>;
  remove(number: number): Promise<void>;
  end(): Promise<void>;
  results(lang: "en" | "es" | "de", separator: "," | ";"): Promise<Blob>;
}
