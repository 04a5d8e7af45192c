// Gives the engine its words. crates/language/src/browser.rs is the other side.

import { Catalogue } from "../../language/catalogue.js";

/** @param {import("../../language/catalogue.js").CatalogueFile} file */
export function setCatalogue(file) {
  const catalogue = new Catalogue(file);
  /** @type {Map<string, string>} */
  const attributes = new Map();
  Object.assign(globalThis, {
    catalogue: {
      /** @type {(key: string, values: string) => string | undefined} */
      format: (key, values) => catalogue.format(key, Object.fromEntries(JSON.parse(values))),
      /** @param {string} key */
      attributes(key) {
        if (!attributes.has(key)) attributes.set(key, catalogue.attributes(key).join(" "));
        return attributes.get(key);
      },
    },
  });
}
