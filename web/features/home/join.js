import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { attempt, errorText } from "../../ui/notices.js";

/** @param {ServerOnly} server */
export function joinForm(server) {
  const problem = h("p.problem", { id: "code-problem", role: "alert" });
  const field = h("input", {
    "aria-label": t("invite.code"),
    "aria-describedby": "code-problem",
    placeholder: t("home.code"),
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => setText(problem, ""),
  });
  const onsubmit = attempt(async () => {
    // A whole link may be pasted, too. One to a player may be from another address.
    const [, token] = /(?:#|%23)(?:\/|%2F)move(?:\/|%2F)([\w-]+)/i.exec(field.value) ?? [];
    if (token) return location.assign(`#/move/${token}`);
    const typed = field.value.replace(/^.*#\/\w+\/(\w+).*$/, "$1").replace(/[^a-z0-9]/gi, "");
    if (typed.length !== 8) return setText(problem, t("home.code_length"));
    try {
      const { kind, code } = await server.findCode(typed);
      location.hash = `#/${kind === "table" ? "t" : kind}/${code}`;
    } catch (error) {
      setText(problem, errorText(error));
    }
  });
  return h(
    "form.join",
    { onsubmit },
    field,
    h("button.button", { type: "submit" }, t("home.join")),
    problem,
  );
}
