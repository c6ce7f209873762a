// The fields that say what to analyse.
import * as sentences from "sentences";
import { choice, field, fill, h, type Child } from "../../shared/dom.ts";
import { language } from "../../shared/messages.ts";
import { button, checkbox, wordInput } from "../controls.ts";
import { Disclosure } from "../disclosure.ts";
import { vocabularyChoice } from "../vocabulary.ts";
import { tasks, type Settings } from "./settings.ts";
import { label, t } from "./texts.ts";

const mostRanked = 1000;

function wide(element: HTMLElement): HTMLElement {
  element.classList.add("wide");
  return element;
}

/** The browser refuses to submit a number that is out of range. An empty field gives 0. */
function numberField(
  id: string,
  label: string,
  value: number,
  limits: Record<string, string | number | boolean>,
  onInput: (value: number) => unknown,
): HTMLElement {
  const input: HTMLInputElement = h("input", {
    id, type: "number", value: value || "", ...limits, oninput: () => onInput(Number(input.value)),
  });
  return field(label, input);
}

/** A language by its name in the page's own. */
function alphabetName(name: string): string {
  if (name === "auto") return label("alphabet=auto");
  const known = new Intl.DisplayNames(language(), { type: "language" }).of(name) ?? name;
  return known.charAt(0).toUpperCase() + known.slice(1);
}

/** The page's own words for a choice that the library offers, if it has any. */
function wordsFor(key: string): string | undefined {
  return key in sentences.analyse ? t(key as keyof typeof sentences.analyse) : undefined;
}

function explained(control: HTMLElement, meaning: string | undefined): HTMLElement {
  control.append(h("p", { class: "soft" }, meaning));
  return wide(control);
}

export class Form {
  private readonly more = new Disclosure("more-options");

  /** `readWords` follows whatever may change the words or their classes. */
  constructor(private readonly settings: Settings, private readonly readWords: () => unknown, private readonly drawAgain: () => void) {}

  draw(): Child {
    return [this.drawWords(), h("div", { class: "fields" }, this.drawQuestion()), this.drawMore()];
  }

  /** A handler that changes the words. */
  private reread<Value>(change: (value: Value) => unknown): (value: Value) => unknown {
    return (value) => {
      change(value);
      return this.readWords();
    };
  }

  private redraw<Value>(change: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      change(value);
      this.settings.keepClassInWords();
      this.drawAgain();
    };
  }

  private drawWords(): Child {
    const { settings } = this;
    const { alphabets, maxListBytes } = settings.catalogue;
    const games = settings.hasBuiltIn ? settings.catalogue.games : [];
    const likely = settings.targets.likelyAlphabet ?? settings.guesses.likelyAlphabet;
    const useAlphabet = this.reread((name: string) => settings.setAlphabet(name));
    return [
      choice("analysed-game", t("game"), [
        ["rules-motus", t("motusRules")],
        ["rules-wordle", t(settings.targets.isChosen ? "wordleRulesOwn" : "wordleRules")],
        ...games.map(({ name, title }) => [name, title] as const),
      ], settings.game, this.reread((game) => settings.setGame(game))),
      settings.targets.draw(maxListBytes),
      likely && h("div", {}, button(t("readAs", alphabetName(likely)), () => useAlphabet(likely))),
      settings.targets.isChosen && h("div", { class: "fields" },
        wide(choice("alphabet", label("alphabet"),
          [["", t("aToZ")], ...alphabets.map(({ name }) => [name, alphabetName(name)] as const)],
          settings.alphabet, useAlphabet)),
        wide(choice("guess-source", t("guesses"), settings.guessSources.map((source) => [source, t(source)]),
          settings.guessSource, this.reread((source) => settings.setGuessSource(source))))),
      settings.hasOwnGuesses && settings.guesses.draw(maxListBytes, settings.guessSource === "otherFile"),
    ];
  }

  private drawQuestion(): Child {
    const { settings } = this;
    const { task } = settings;
    const strategies = settings.catalogue.strategies.filter(({ proves }) => !proves);
    const classFields = h("div", { class: "whole" }, this.drawClass());
    const openers: HTMLInputElement = wordInput("openers", {
      value: settings.openers,
      // The browser's capitals are not those of every alphabet.
      class: settings.hasBuiltIn && "word",
      "aria-describedby": "openers-hint",
      oninput: () => {
        settings.openers = openers.value;
        fill(classFields, this.drawClass());
      },
    });
    return [
      classFields,
      explained(choice("task", t("task"), tasks.map((name) => [name, t(name)]), task,
        this.redraw((chosen) => (settings.task = chosen))), t(`${task}.meaning`)),
      task !== "strategies" && explained(choice("strategy", label("strategy"),
        strategies.map(({ name, summary }) => [name, wordsFor(name) ?? summary]), settings.strategy,
        this.redraw((name) => (settings.strategy = name))), wordsFor(`${settings.strategy}.meaning`)),
      task === "ranking"
        ? wide(numberField("ranked", t("ranked"), settings.ranked, { min: 1, max: mostRanked, required: true },
          (count) => (settings.ranked = count)))
        : h("div", { class: "whole" },
          field(task === "openers" ? t("openerList") : label("opener"), openers),
          h("p", { class: "soft", id: "openers-hint" }, t("openerHint"))),
    ];
  }

  private drawClass(): Child {
    const { settings } = this;
    const isImposed = settings.task === "openers" || settings.openings.length > 0;
    return h("fieldset", { class: "fields", disabled: isImposed },
      choice("analysed-length", label("length"),
        [...settings.lengths.map((length) => [length, t("letters", length)] as const), [0, t("all")]],
        settings.length, this.redraw((length) => (settings.length = length))),
      settings.rules === "motus" && choice("analysed-letter", label("first-letter"),
        [["", t("all")], ...settings.letters.map((letter) => [letter, letter] as const)],
        settings.letter, this.redraw((letter) => (settings.letter = letter))),
      h("p", { class: "soft whole count", id: "target-count" }, !isImposed && t("targets", settings.targetCount)));
  }

  private drawMore(): HTMLElement {
    const { settings } = this;
    const { hardModes, maxTries } = settings.catalogue;
    return this.more.draw(t("more"),
      h("div", { class: "fields" },
        numberField("tries", label("tries"), settings.tries, { min: 1, max: maxTries, required: true },
          (tries) => (settings.tries = tries)),
        choice("hard-mode", label("hard"), [["", t("off")], ...hardModes.map(({ name }) => [name, wordsFor(name) ?? name] as const)],
          settings.hardMode, this.redraw((mode) => (settings.hardMode = mode))),
        hardModes.filter(({ name }) => name === settings.hardMode)
          .map(({ summary }) => h("p", { class: "soft whole" }, summary)),
        wide(numberField("seconds", label("time-limit"), settings.seconds, { min: 0, step: "any", placeholder: t("none") },
          (seconds) => (settings.seconds = seconds))),
        wide(vocabularyChoice("vocabulary", settings.vocabulary, (name) => (settings.chosenVocabulary = name))),
        h("div", { class: "whole" },
          checkbox("all-targets", t("allTargets"), settings.allTargets, this.reread((on) => (settings.allTargets = on))),
          checkbox("weighted", t("weighted"), settings.weighted, this.reread((on) => (settings.weighted = on)))),
        settings.weighted && !settings.words.hasWeights && h("p", { class: "doubt whole" }, t("noWeights"))));
  }
}
