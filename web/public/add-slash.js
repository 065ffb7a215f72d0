// A worker of its own for the site's address without its last slash, so that this opens offline too.

const { scope } = /** @type {any} */ (self).registration;

addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.url.split(/[?#]/)[0] === scope)
    event.respondWith(Response.redirect(`${scope}/`));
});
