// Notes what goes wrong on a page, in storage so that a reload loses nothing.
{
  let leaving = false; // Firefox then fails whatever is still loading.
  addEventListener("beforeunload", () => {
    leaving = true;
  });
  const note = (problem) =>
    leaving ||
    sessionStorage.setItem("problems", `${sessionStorage.getItem("problems") ?? ""}${problem}\n`);
  // Capturing also catches a script or style sheet that does not load.
  addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}
