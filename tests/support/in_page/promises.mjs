// What must hold after every gesture. Each check gives its fault in words, or nothing.
import { controlsInReach, isTypedIn, nameOf, topDialog } from "./gestures.mjs";

// A value that is no text, a message that was meant for a programmer, or a blank in a sentence. After three colons,
// braces hold a directive of MyST.
const nonsense =
  /\b(NaN|undefined|null|Infinity)\b|\[object |Cannot (read|set|convert)|is not (a function|iterable)|Failed to execute|malformed|already deleted|Neuron Lab (stopped|ran out)|(?<!:::)\{[a-z]\w+\}/;

export function nonsenseOnScreen() {
  const parts = [...document.querySelectorAll("dialog[open], #course, #notice")];
  const fields = parts.flatMap((part) => [
    ...part.querySelectorAll("input, textarea:not([readonly]), [aria-label]"),
  ]);
  const shown = [
    // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered is on screen.
    ...parts.map(({ innerText }) => innerText),
    ...fields.flatMap(({ value, ariaLabel }) => [value, ariaLabel]),
  ];
  // Packed links may spell anything.
  const text = shown.join("\n").replace(/[\w.-]{60,}/g, "");
  const found = nonsense.exec(text);
  return found && `the page says “${text.slice(0, found.index).split("\n").at(-1).slice(-60)}${found[0]}”`;
}

export function lostFocus() {
  const focused = document.activeElement;
  const isHeld =
    focused !== document.body && focused.checkVisibility() && (topDialog() ?? document).contains(focused);
  return !isHeld && "the focus is lost";
}

export function noWayOut() {
  const closes = (control) => nameOf(control) === "Close";
  return topDialog() && !controlsInReach().some(closes) && "the dialog has no Close button";
}

/** The lab's work stays as it was, or is one Undo away. */
export class LabWatch {
  #before;

  start() {
    if (this.#before?.revision !== neuronLab.lab.native.revision()) this.#before = this.#look();
  }

  fault() {
    const { lab } = neuronLab;
    const before = this.#before;
    if (lab.native.revision() === before.revision || lab.native.place() !== before.place) return;
    const after = this.#look();
    if (after.work === before.work) return;
    if (after.scene !== before.scene) {
      lab.native.visit(before.scene);
      const left = this.#look();
      lab.native.visit(after.scene);
      if (left.work === before.work) return;
    }
    lab.undo();
    const undone = this.#look();
    lab.redo();
    if (undone.work !== before.work) return "Undo does not bring back the lab's work";
    return this.#look().work !== after.work && "Redo does not bring back the lab's work";
  }

  #look() {
    const { lab } = neuronLab;
    const work = JSON.stringify(lab.read());
    return { revision: lab.native.revision(), place: lab.native.place(), scene: lab.native.sceneKey(), work };
  }
}

// These are meant to take answers away, or to give a field's name to another.
const discards =
  /^press (Remove|Delete|Put|Clear|Start|Try new|Check|Carry on|Change the sign|Preview|No scene)|^choose .* in Goal/;

/** What was entered in a step's field, or as a student's points, is there whenever that field is next seen. */
export class FieldWatch {
  constructor(entered) {
    this.entered = new Map(entered);
  }

  fault(gesture) {
    if (discards.test(gesture)) this.entered.clear();
    // Rows that hold the same answer share their points.
    if (/^type .* in Points of/.test(gesture)) this.entered.clear();
    const step = JSON.stringify(neuronLab.lab.course);
    const fields = controlsInReach().filter(
      (each) => isTypedIn(each) && each.closest("#course, .given-points"),
    );
    const names = fields.map(nameOf);
    for (const [index, field] of fields.entries()) {
      const name = names[index];
      // A student has one name for all steps, and two rows may be of one student.
      if (names.indexOf(name) !== names.lastIndexOf(name)) continue;
      const key = name === "Your name" || topDialog() ? name : `${step} ${name}`;
      if (field === document.activeElement && gesture.startsWith("type")) this.entered.set(key, field.value);
      const entered = this.entered.get(key) ?? field.value;
      // Half of a character has no form in UTF-8.
      if (entered.toWellFormed() === field.value.toWellFormed()) continue;
      this.entered.delete(key);
      return `${name} has lost ${JSON.stringify(entered.slice(0, 20))}, and has ${JSON.stringify(field.value.slice(0, 20))}`;
    }
  }
}
