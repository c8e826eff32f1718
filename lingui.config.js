export default {
  sourceLocale: 'en',
  // The browser tests run under this made-up language, in which any text that was left in English stands out.
  pseudoLocale: 'en-XA',
  locales: ['en', 'en-XA'],
  fallbackLocales: { default: 'en' },
  catalogs: [{ path: 'src/app/messages/catalogues/{locale}', include: ['src/app'], exclude: ['**/*.d.ts'] }],
};
