// Which of this device's seats shows: the next to move, or one that was asked for out of turn.

/** @param {LiveTable} table */
export function createOwnSeats(table) {
  /** @type {Colour | undefined} */
  let showing;
  /** @type {{ colour: Colour, round: number } | null} */
  let asked = null;

  return {
    showing: () => /** @type {Colour} */ (showing),

    /** Holds for this round. `null` goes back to taking turns. @param {Colour | null} colour */
    ask(colour) {
      asked = colour && { colour, round: table.view.round };
    },

    /** @param {View} view */
    update({ seats, dice, round }) {
      const own = seats.filter((seat) => seat.mine);
      const next = own.find((seat) => dice && !seat.moved && !table.sending.has(seat.colour));
      const wanted = asked?.round === round ? asked.colour : (next?.colour ?? showing);
      const seat = own.find((seat) => seat.colour === wanted) ?? own[0];
      const passed = Boolean(showing) && showing !== seat.colour;
      showing = seat.colour;
      return { seat, passed, shared: own.length > 1, toMove: Boolean(next) };
    },
  };
}
