// Clubs, which take a server. Each is named by its code.

type Club = Api.ClubView;
type ClubMember = Api.MemberView;
type ClubSummary = Api.ClubSummary;
type Duel = Api.DuelView;

interface Clubs {
  found(name: string): Promise<Club>;
  /** Refuses with `not_in_club` if one is only invited. */
  read(code: string, day: string): Promise<Club>;
  invitation(code: string): Promise<Api.Invitation>;
  headToHead(code: string, member: number): Promise<Duel[]>;
  /** Resolves once the server has the daily games that were played here. */
  sendGames(): Promise<void>;
  /** Also to take another name. */
  join(code: string, name: string): Promise<unknown>;
  leave(code: string): Promise<void>;
  /** Takes a free seat in a lobby, in that colour if it can. */
  sit(table: string, name: string, colour: Colour | null): Promise<void>;
  /** Gives the code of one's table in the match. */
  enter(match: string, name: string): Promise<string>;

  rename(code: string, name: string): Promise<unknown>;
  remove(code: string, member: number): Promise<unknown>;
  changeLink(code: string): Promise<Club>;
  handOver(code: string, member: number): Promise<void>;
  delete(code: string): Promise<void>;
}
