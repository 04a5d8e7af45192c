// The server and tools/build-site write this module, from the catalogues.

/** What each language's speakers call it, by its code. */
export const LANGUAGES: Map<string, string>;
