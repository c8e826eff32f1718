export default {
  sourceLocale: 'en',
  // tests/browser/language.spec.ts makes its own catalogue, in a made-up language, from the same messages.
  locales: ['en'],
  fallbackLocales: { default: 'en' },
  catalogs: [{ path: 'src/app/messages/catalogues/{locale}', include: ['src/app'], exclude: ['**/*.d.ts'] }],
};
