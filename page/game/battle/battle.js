// The battle stage, which turns the player's input into requests, and the host's states into steps to draw.

import { t } from "../../language/words.js";
import { askToConfirm, closeDialog } from "../../ui/dom.js";
import { stateForShooter } from "../shared-device.js";
import { Aim } from "./aim.js";
import { battleControls } from "./controls.js";
import { Hints } from "./hints.js";
import { playback, stepsFor } from "./playback.js";
import { resultPanel, stampVerdict } from "./result.js";
import { battleView } from "./view.js";

/** @import { FiringState, HintMessage, ShotMessage, Verdict, Welcome } from "../../types" */
/** @import { Layout } from "../layout.js" */

export class BattleStage {
  /** @type {ShotMessage[]} */
  shots = [];
  steps = playback(() => this.draw());
  controls = battleControls({
    resign: () => this.resign(),
    undo: () => this.undo(),
    toggleHints: () => this.toggleHints(),
    fire: () => this.fire(),
  });

  /**
   * @param {string} id
   * @param {Welcome} welcome
   * @param {Layout} layout
   * @param {FiringState} state
   */
  constructor(id, { rules, phrases }, layout, state) {
    this.rules = rules;
    this.phrases = phrases;
    this.layout = layout;
    this.state = state;
    this.aim = new Aim(rules, state);
    this.hints = new Hints(layout.send);
    this.result = resultPanel(id, layout);
    this.view = battleView(rules, layout, {
      hasOwnBoard: Boolean(state.own),
      buttonRows: [this.controls.element, this.result.buttons],
      extras: this.result.extras,
      choose: (index, pointer, isDouble) => this.choose(index, pointer, isDouble),
      fire: () => this.fire(),
    });
    this.update(state);
    this.result.showStanding(state);
  }

  /** Whether a shared device has yet to swap the boards. Until then, a press would be meant for the wrong board. */
  isPassingDevice() {
    return this.state.shared && this.steps.shown()?.state.seat !== this.state.seat;
  }

  /**
   * A finger only aims, so that a slip costs nothing. A mouse or a key fires a single shot at once, except at water that
   * is known to be empty. A shared device needs a second press, so that a stray one cannot fire for the next player.
   * @param {number} index
   * @param {string} pointer
   * @param {boolean} isDouble Such a press counts only as a shared device's second press.
   */
  choose(index, pointer, isDouble) {
    const { aim, state, layout, phrases } = this;
    const cell = this.rules.cells[index];
    if (!cell || state.result || aim.pending || this.isPassingDevice()) return;
    if (isDouble && !(state.shared && state.due === 1 && aim.cells.includes(cell))) return;
    if (!aim.canAimAt(cell)) return layout.showMessage(phrases.already_fired_at);

    const needsSecondPress = state.shared && !aim.cells.includes(cell);
    if (!aim.choose(cell)) return layout.showError(phrases.salvo_is_full);

    const isFinger = pointer === "touch" || pointer === "pen";
    const isWasted = aim.markAt(cell) === "empty" && aim.cells.includes(cell);
    if (state.due === 1 && !isFinger && !isWasted && !needsSecondPress) return this.fire();
    this.draw();
    if (isWasted) layout.showError(phrases.known_empty);
  }

  fire() {
    if (!this.aim.canFire()) return;
    this.layout.send(this.aim.fire());
    this.steps.skip();
    this.draw();
  }

  undo() {
    this.confirmAssistance(t("button-undo"), () => this.layout.send({ type: "undo", sequence: this.state.sequence }));
  }

  resign() {
    if (this.isPassingDevice()) return;
    const send = () => this.layout.send({ type: "resign" });
    if (this.state.resigning_calls_off) askToConfirm(this.phrases.before_calling_off, t("button-call-off"), send);
    else askToConfirm(this.phrases.before_resigning, t("button-resign"), send);
  }

  toggleHints() {
    const toggle = () => {
      this.hints.toggle();
      this.draw();
    };
    if (this.hints.isOn) toggle();
    else this.confirmAssistance(t("button-show-odds"), toggle);
  }

  /**
   * Asks before the first hint or undo, since an assisted game does not count.
   * @param {string} verb
   * @param {() => void} action
   */
  confirmAssistance(verb, action) {
    if (this.state.assisted) action();
    else askToConfirm(this.phrases.before_assistance, verb, action);
  }

  draw() {
    const { aim, hints, state, view } = this;
    if (state.due > 0 && !aim.pending) hints.request(this.shots.length);
    view.element.classList.toggle("armed", state.due > 0 && !this.isPassingDevice());
    this.controls.draw(state, aim, hints.isOn);
    this.result.draw(state);

    const step = this.steps.shown();
    if (!step) return;
    view.drawStep(step, aim.cells, hints.hintFor(state));
    if (state.shared)
      this.layout.setHeadline(this.isPassingDevice() ? t("battle-has-fired", { name: step.state.you }) : state.status);
  }

  /** @param {FiringState} next */
  update(next) {
    const hasJustEnded = next.result && !this.state.result;
    // A socket that has just opened sends the whole log again.
    const fresh = this.steps.shown() ? next.log.slice(Math.max(0, this.shots.length - next.log_from)) : [];
    if (next.seat !== this.state.seat) closeDialog();
    this.shots = [...this.shots.slice(0, next.log_from), ...next.log];
    this.state = next.shared && next.result ? stateForShooter(next, this.shots.at(-1)?.seat ?? next.seat) : next;
    this.aim.update(this.state);

    const { result } = this.state;
    if (result) this.view.element.dataset.verdict = result.verdict ?? "none";
    for (const step of stepsFor(this.state, this.shots, fresh)) this.steps.add(step);
    this.draw();
    if (hasJustEnded && result) this.showEnd(result.verdict);
  }

  /** @param {Verdict | null} verdict */
  showEnd(verdict) {
    stampVerdict(this.view.element, verdict);
    this.result.delayRematch();
    this.layout.focusHeadline();
    this.result.showStanding(this.state);
  }

  /** @param {HintMessage} hint */
  onHint(hint) {
    this.hints.receive(hint);
    this.draw();
  }

  /** @param {Welcome} welcome */
  onWelcome(welcome) {
    this.phrases = welcome.phrases;
    this.hints.forgetRequest();
  }

  onRefusal() {
    this.aim.cancelPending();
    this.draw();
  }
}
