/** Awaits code that loads when first used. The browser's own message would tell a player nothing. */
export const loadPart = <Module>(loading: Promise<Module>, remedy = 'reload the page'): Promise<Module> =>
  loading.catch(() => {
    throw new Error(`That part of Wordtrail could not be downloaded. Check your connection, and ${remedy}.`);
  });
