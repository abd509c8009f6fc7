// A lesson's step: it sets the scene, asks for a prediction, lets the learner try, and explains.
import { parseLink } from "../../../engine/link/link.ts";
import type { App } from "../../app/app.ts";
import { button, element } from "../../dom/dom.ts";
import { all, filled, word } from "../state/text.ts";

function showMe(app: App, { set = "", steps = "0", restart, play }: DOMStringMap): void {
  app.edit(() => {
    app.lab.set(Object.fromEntries(parseLink(set).pairs));
    if (restart !== undefined) app.lab.restart();
    app.lab.step(Number(steps));
    if (play !== undefined) app.page.play();
  });
}

/** On a phone the figure is below the text. */
function showMeInSight(app: App, instructions: DOMStringMap): void {
  showMe(app, instructions);
  app.stage.scrollTo(app.stage.bounds);
}

/** Returns the element that says whether the prediction was right. */
function offerGuesses(
  list: HTMLElement,
  question: string,
  chosen: number | undefined,
  choose: (guess: number) => void,
): HTMLElement {
  const outcome = element("p", { class: "outcome" });
  const guesses = all("li", list).map((item, guess) => {
    const judge = (): void => {
      outcome.textContent = word(item.hasAttribute("data-right") ? "foreseen" : "unforeseen");
    };
    const onchange = (): void => {
      choose(guess);
      judge();
    };
    if (guess === chosen) judge();
    return element(
      "label",
      { class: "option" },
      element("input", { type: "radio", name: "guess", checked: guess === chosen, onchange }),
      element("span", {}, ...item.childNodes),
    );
  });
  list.replaceWith(
    element(
      "fieldset",
      {},
      element("legend", {}, element("strong", {}, word("predict")), " ", question),
      ...guesses,
    ),
  );
  return outcome;
}

export function readingStep(app: App, source: HTMLElement): HTMLElement {
  const step = filled(source);
  const { notebook } = app.lab;
  const place = app.lab.native.place();
  const isCurrent = (): boolean => app.lab.native.place() === place;
  const isExplained = (): boolean => notebook.notes.predictions[place]?.explained ?? false;
  const chosen = notebook.notes.predictions[place]?.guess;
  const choose = (guess: number): void => notebook.writePrediction(place, { guess });
  const [question] = all(".predict", step);
  const [list] = all(".guesses", step);
  const outcome = list ? offerGuesses(list, question?.textContent ?? "", chosen, choose) : "";
  question?.remove();

  for (const trial of all(".try", step)) {
    trial.prepend(element("strong", {}, word("try")), " ");
    if (Object.keys(trial.dataset).length === 0) continue;
    const link = button(word("show-me"), () => app.attempt(() => showMeInSight(app, trial.dataset)));
    link.className = "text-button";
    trial.append(" ", link);
  }
  for (const explanation of all(".explain", step)) {
    const details = element(
      "details",
      { open: isExplained() },
      element("summary", {}, word("explain")),
      outcome,
    );
    details.addEventListener("toggle", () => {
      if (details.open === isExplained()) return;
      notebook.writePrediction(place, { explained: details.open });
      // The browser reports a toggle late, when the learner may be on another step.
      if (!isCurrent()) return;
      // Evidence in the scene would give the prediction away, so it can wait until now.
      if (details.open && explanation.dataset.set) app.attempt(() => showMe(app, explanation.dataset));
    });
    // Undo and Reset take the evidence away, and the explanation must not speak of it then.
    const evidence = parseLink(explanation.dataset.set ?? "").pairs.map(String);
    const foldWithoutEvidence = (): void => {
      if (!details.isConnected) app.removeEventListener("change", foldWithoutEvidence);
      if (!isCurrent() || !isExplained()) return;
      const shown = app.lab.native.settings().map(String);
      if (!evidence.every((pair) => shown.includes(pair))) details.open = false;
    };
    if (evidence.length > 0) app.addEventListener("change", foldWithoutEvidence);
    explanation.replaceWith(details);
    details.append(explanation);
  }
  return step;
}
