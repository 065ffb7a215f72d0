// The place in a lesson or a round. It lies in the history entry, so it outlasts a reload and Back
// and Forward, also where storage is blocked.

/** @template Place @param {AbortSignal} signal @param {Place} start */
export function bookmark(signal, start) {
  const { visit, school } = history.state;
  return {
    /** @type {Place} */
    place: school ?? start,
    /** @param {Place} place */
    keep(place) {
      if (!signal.aborted && history.state?.visit === visit)
        history.replaceState({ ...history.state, school: place }, "");
    },
  };
}
