/** tools/build-site writes this constant at the top of the service worker. It has each file's digest, by its address. */
declare const RELEASE: { folder: string; assets: Record<string, string>; catalogues: Record<string, string> };
