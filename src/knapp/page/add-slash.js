// A worker of its own for the site's address without its last slash, so that this opens offline too.

const slashless = /** @type {any} */ (self).registration.scope;

addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.url.split(/[?#]/)[0] === slashless)
    event.respondWith(Response.redirect(`${slashless}/`));
});
