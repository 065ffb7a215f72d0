// Moving to another device. The server passes on a parcel with what only this one has.

import { Refusal } from "../ui/notices.js";
import { addIfNew } from "./device/history.js";
import { readDeviceGame } from "./device/reading.js";
import { addLearned } from "./device/school/learned.js";
import { load, noteTries, now, triesIn } from "./device/shelf.js";
import { isName } from "./device/steps.js";
import { write } from "./device/storage.js";
import { copy } from "./server/copy.js";
import { sync, unsentIn } from "./sync.js";

/** Gives the token for a link. @param {CarriedPrefs} carried */
export async function offerTransfer(carried) {
  await sync();
  // Games that have expired there must go back, or they would be left behind.
  const held = (await copy.index("")).holdings?.games ?? {};
  await write(async (drawer) => {
    for (const { code } of await drawer.list("done/"))
      if (!held[code]) drawer.set(`unsent/${code}`, code);
  });
  await sync();
  const parcel = await write(async (drawer) => {
    const open = (await drawer.list("open/", 50)).map(({ code }) => load(drawer, code));
    const games = [...(await Promise.all(open)), ...(await unsentIn(drawer))];
    const versions = Object.fromEntries(games.map(({ id, version }) => [id, version]));
    drawer.set("parcel", { versions, at: now() });
    const [tries, learned] = [await triesIn(drawer), await drawer.get("learned")];
    // Other releases read the parcel too, so its keys keep their names.
    return { games, tries, habits: carried, learned };
  });
  return copy.offerTransfer(parcel);
}

/** Whoever made the link chose what is in it. @param {any} carried @returns {CarriedPrefs} */
const checked = ({ name, taught, tutored }) => ({
  name: typeof name === "string" && isName(name) ? name : "",
  taught: taught === true,
  tutored: Array.isArray(tutored) ? tutored.filter((seat) => typeof seat === "string") : [],
});

/** @type {ServerOnly["redeemTransfer"]} */
export async function redeemTransfer(token, adopt) {
  await sync(); // A deletion that is still owed must not take the new games with it.
  const {
    games = [],
    tries = {},
    habits: carried,
    learned,
  } = Object(await copy.collectParcel(token));
  await write(async (drawer) => {
    for (const game of games) {
      try {
        await addIfNew(drawer, readDeviceGame(game));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    await noteTries(drawer, tries);
    await addLearned(drawer, learned);
  });
  if (carried) adopt(checked(carried));
  // Only now, as this tells the other device to let go of its games.
  await copy.redeemTransfer(token);
  await sync();
}
