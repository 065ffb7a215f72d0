import { preference } from "./preferences.js";

export const chosenTheme = preference("theme", "auto");

export function followTheme() {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const theme = chosenTheme.get();
    const dark = theme === "auto" ? systemDark.matches : theme === "dark";
    const root = document.documentElement;
    root.dataset.theme = dark ? "dark" : "light";
    const background = getComputedStyle(root).getPropertyValue("--table");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  };
  systemDark.addEventListener("change", apply);
  chosenTheme.watch(apply);
  apply();
}
