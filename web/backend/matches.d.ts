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
  enter(name: string | null): Promise<string>;
  /** Asks the host for that entry's sheet. */
  claim(number: number): Promise<void>;
  answerClaim(claim: number, grant: boolean): Promise<void>;
  sheets(): Promise<Api.MatchSheet[]>;
  debrief(): Promise<Api.Debrief>;

  showRoll(number: number): Promise<void>;
  hideRanking(on: boolean): Promise<void>;
  chooseRanking(show: MatchView["ranking"]): Promise<void>;
  closeEntry(on: boolean): Promise<void>;
  askForSums(on: boolean): Promise<void>;
  rename(number: number, name: string): Promise<void>;
  remove(number: number): Promise<void>;
  end(): Promise<void>;
  /** Gives the next match's code. */
  rematch(): Promise<string>;
  results(lang: "en" | "es" | "de", separator: "," | ";"): Promise<Blob>;
}
