// The Remove buttons of the Games page.

import { api, errorMessage } from "../host/api.js";
import { ownName, t } from "../language/words.js";
import { askToConfirm, button, el, section, setText } from "../ui/dom.js";

/** @import { ListedGame } from "../types" */

/** @param {() => Promise<void>} redraw Redraws the list of games. */
export function gameRemoval(redraw) {
  const refusal = el("p", { class: "refusal", role: "alert" });

  /** @param {string} id */
  async function remove(id) {
    try {
      await api.removeGame(id);
      await redraw();
    } catch (error) {
      setText(refusal, errorMessage(error));
      refusal.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {string} id
   * @param {string} action Removing that game, in words.
   */
  function removeButton(id, action) {
    const question = t("remove-question", { action });
    const element = button(
      t("button-remove"),
      () => askToConfirm(question, t("button-remove"), () => remove(id)),
      "quiet",
    );
    element.setAttribute("aria-label", action);
    return element;
  }

  /** @param {string} id */
  function unreadableRow(id) {
    return el("div", { class: "row" }, el("code", {}, id), removeButton(id, t("remove-unreadable", { id })));
  }

  return {
    refusal,
    /** @param {ListedGame} game */
    buttonFor(game) {
      return (
        game.removable &&
        removeButton(game.id, t("remove-game", { rules: ownName("rules", game.rules), pairing: game.pairing }))
      );
    },
    /** @param {string[]} ids */
    unreadableSection(ids) {
      if (ids.length === 0) return null;
      const about = el("p", {}, t("remove-damaged"));
      return section(t("remove-damaged-title"), about, ...ids.map(unreadableRow));
    },
  };
}
