/** `tsc` refuses any other key, so build keys from unions of literals and never from `string`. */
type MessageKey = keyof typeof import("../../src/knapp/locales/en.json");
