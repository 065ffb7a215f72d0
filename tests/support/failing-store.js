// IndexedDB fails in the way that `localStorage.fault` names, from the moment that it is set.
{
  const failing = (...faults) => {
    const fails = faults.includes(localStorage.fault);
    self.struck ||= fails;
    return fails;
  };
  const wrap = ({ prototype }, name, wrapper) => {
    const real = prototype[name];
    prototype[name] = function (...given) {
      return wrapper(() => real.apply(this, given), this);
    };
  };
  const blame = (target, name) =>
    Object.defineProperty(target, "error", { value: new DOMException("", name) });

  wrap(IDBFactory, "open", (real) => {
    if (failing("open never answers")) return new EventTarget();
    if (!failing("open fails")) return real();
    const request = blame(new EventTarget(), "UnknownError");
    queueMicrotask(() => request.onerror(new Event("error")));
    return request;
  });
  // Safari drops the connection of a page that has slept.
  wrap(IDBDatabase, "transaction", (real) => {
    if (failing("open fails", "open never answers"))
      throw new DOMException("", "InvalidStateError");
    return real();
  });
  const aborted = new WeakSet();
  for (const name of ["count", "get", "getAll", "getAllKeys"])
    wrap(IDBObjectStore, name, (real, { transaction }) => {
      if (failing("requests never answer")) return new EventTarget();
      if (failing("transactions abort") && !aborted.has(transaction)) {
        aborted.add(transaction);
        queueMicrotask(() => transaction.abort());
      }
      return real();
    });
  wrap(IDBTransaction, "commit", (real, transaction) => {
    if (failing("full")) blame(transaction, "QuotaExceededError").abort();
    else if (failing("writes abort")) blame(transaction, "UnknownError").abort();
    else real();
  });
}
