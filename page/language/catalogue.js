// One language's messages, as crates/language/src/export.rs gives them, and wording them.

/**
 * Text, or its parts. A part is text, `[variable]`, or `[variable, choices]`, where the choice `*` is the default.
 * @typedef {string | (string | [string] | [string, Choices])[]} Pattern
 */
/** @typedef {{ [key: string]: Pattern }} Choices */
/** @typedef {string | number | { number: number, places: number }} Value */
/**
 * @typedef {object} CatalogueFile
 * @property {string} code
 * @property {Partial<Record<string, Pattern>>} messages By key, or by `key.attribute`.
 * @property {Partial<Record<string, string>>} [firstAnswers] On the static site, what a browser with no games is told.
 */

export class Catalogue {
  /** @type {Intl.PluralRules[]} By the number of decimal places. */
  #plurals = [];

  /** @param {CatalogueFile} file */
  constructor(file) {
    this.file = file;
  }

  /**
   * @param {string} key
   * @param {Record<string, Value>} values
   */
  format(key, values = {}) {
    const pattern = this.file.messages[key];
    return pattern === undefined ? undefined : this.#word(pattern, values);
  }

  /** @param {string} key The names of a message's attributes. */
  attributes(key) {
    const keys = Object.keys(this.file.messages).filter((other) => other.startsWith(`${key}.`));
    return keys.map((other) => other.slice(key.length + 1));
  }

  /**
   * @param {Pattern} pattern
   * @param {Record<string, Value>} values
   * @returns {string}
   */
  #word(pattern, values) {
    if (typeof pattern === "string") return pattern;
    const parts = pattern.map((part) => {
      if (typeof part === "string") return part;
      const [variable, choices] = part;
      const given = values[variable] ?? "";
      const value = typeof given === "number" ? { number: given, places: 0 } : given;
      if (choices) return this.#word(this.#choose(choices, value), values);
      if (typeof value === "string") return value;
      return value.number.toFixed(value.places).replace(".", this.format("decimal-sign") ?? ".");
    });
    return parts.join("");
  }

  /**
   * @param {Choices} choices
   * @param {Exclude<Value, number>} value
   */
  #choose(choices, value) {
    const keys = typeof value === "string" ? [value] : [String(value.number), this.#plural(value)];
    return choices[keys.find((key) => Object.hasOwn(choices, key)) ?? "*"] ?? "";
  }

  /** @param {{ number: number, places: number }} value */
  #plural({ number, places }) {
    this.#plurals[places] ??= new Intl.PluralRules(this.file.code, { minimumFractionDigits: places });
    return this.#plurals[places].select(number);
  }
}
