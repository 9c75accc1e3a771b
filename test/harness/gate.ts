/** Holds the provider's next request. `reached` resolves when it has arrived, and `open` lets it be answered. */
export function holdNextCall(provider) {
  const reached = Promise.withResolvers();
  const opened = Promise.withResolvers();
  provider.behave(async () => {
    provider.behave();
    reached.resolve();
    await opened.promise;
  });
  return { reached: reached.promise, open: opened.resolve };
}
