// Makes the page's dice, its bots and its shuffles follow from a seed. Ids and keys, which are
// drawn as bytes, stay random. A tab's name outlasts a reload, and so keeps the state.
(seed) => {
  const draw = () => {
    const state = ((Number(window.name) || seed) * 48271) % 2147483647;
    window.name = state;
    return state;
  };
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (array instanceof Uint8Array) return real(array);
    for (const at of array.keys()) array[at] = draw();
    return array;
  };
  Math.random = () => draw() / 2147483647;
};
