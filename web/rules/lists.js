/** @type {(values: number[]) => number} */
export const sumOf = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(values: number[]) => number} */
export const meanOf = (values) => sumOf(values) / values.length;

/** The first of equals. @type {<Item>(items: readonly Item[], measure: (item: Item) => number) => Item} */
export const highest = (items, measure) =>
  items.reduce((most, item) => (measure(item) > measure(most) ? item : most));

/** One item for each cell, as five rows. @type {<Item>(items: Item[]) => Item[][]} */
export const inRows = (items) => [0, 5, 10, 15, 20].map((start) => items.slice(start, start + 5));

/** @type {<Item>(items: Item[], size: number) => Item[][]} */
export const inParts = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
