// A record from a file, on its way to the review. It is kept for this tab, to survive a reload.

import { pickJson } from "../../ui/files.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";

const LARGEST = 60000;

/** @type {string | undefined} */
let opened;

export function openRecord() {
  pickJson((record) => {
    const text = JSON.stringify(record);
    if (record?.format !== "knapp-game" || text.length > LARGEST)
      return toast(t("review.not_a_record"));
    opened = text;
    try {
      sessionStorage.setItem("knapp.record", text);
    } catch {
      // With storage blocked, it lasts until a reload.
    }
    location.hash = "#/review";
  });
}

export const openedRecord = () =>
  JSON.parse(opened ?? sessionStorage.getItem("knapp.record") ?? "{}");
