import { h } from "./dom.js";

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  const link = h("a", { href, download: name, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @type {(name: string, value: unknown) => void} */
export const downloadJson = (name, value) =>
  download(name, new Blob([JSON.stringify(value)], { type: "application/json" }));

/** Lets the player pick a file. Gives `undefined` for one that is not JSON. @param {(value: any) => void} onPicked */
export function pickJson(onPicked) {
  const onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    let value;
    try {
      value = JSON.parse(new TextDecoder(encoding).decode(bytes));
    } catch {
      value = undefined;
    }
    onPicked(value);
  };
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange,
  });
  // iOS may send no `change` to an input outside the document. It stays until the next one,
  // since Safari 16 does not say when the player cancels.
  document.querySelector("body > input[type=file]")?.remove();
  document.body.append(input);
  input.click();
}
