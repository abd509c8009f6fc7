// The table of scores. A heading sorts it, each marked row opens its hand-in, and a written
// answer has a box for its points.
import type { AssignmentFile } from "../../../engine/assignment/types.ts";
import type { MarkedTask } from "../../../engine/marking/hand_in.ts";
import type { MarkedClass } from "../../../engine/marking/scores/mark_class.ts";
import {
  type ScoreColumn,
  type ScoreRow,
  total,
  unread,
} from "../../../engine/marking/scores/score_sheet.ts";
import { button, element, setAttribute, setText } from "../../dom/dom.ts";
import type { GivenPoints } from "./given_points.ts";
import { viewHandIn } from "./hand_in_viewer.ts";
import { titleOfTask, withTaskTitle } from "./task_titles.ts";

const rowsAtOnce = 400;
// Laying out more would hold up the page.
const rowsInFrame = 50;
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

function nameOf({ cells, name, marks }: ScoreRow, index: number): string {
  return name || marks?.name || [...cells.values()].find(Boolean) || `Row ${index + 1}`;
}

/** Who, the score and what to check come first, so that they are in sight however wide the form was. */
function columnsShown({ rows, columns }: MarkedClass): ScoreColumn[] {
  const names = rows.map(nameOf);
  const remarks = rows.map(({ problem, flags, marks }) =>
    [problem, ...flags.map((flag) => withTaskTitle(flag, marks?.tasks ?? []))].join("\n").trim(),
  );
  const withRole = (...roles: ScoreColumn["role"][]): ScoreColumn[] =>
    columns.filter(({ role }) => roles.includes(role));
  const shown: ScoreColumn[] = [
    ...withRole("score"),
    { role: "remark", name: "to check", cells: remarks },
    ...withRole("task", "text"),
    ...withRole("student", "given"),
  ];
  const addsSomething = ({ cells, role }: ScoreColumn): boolean =>
    role === "task" || cells.some((cell, index) => cell !== "" && cell !== names[index]);
  return [{ role: "student", name: "student", cells: names }, ...shown.filter(addsSomething)];
}

function labelOf({ role, name }: ScoreColumn, tasks: MarkedTask[]): string {
  const task = role === "task" && tasks.find((each) => each.name === name);
  if (task) return titleOfTask(task);
  return role === "score" && name === "score" ? "total" : name;
}

const isNumeric = ({ role, name }: ScoreColumn): boolean =>
  role === "task" || role === "score" || name === "variant";

const classOf = (column: ScoreColumn): string => `${isNumeric(column) ? "number " : ""}${column.role}`;

/** Enter goes to the next student's box for the same task, as in a spreadsheet, and Shift+Enter goes back. */
function stepThroughColumn({ key, shiftKey, target }: KeyboardEvent): void {
  if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  const column = (target.closest("td") as HTMLTableCellElement).cellIndex + 1;
  const body = target.closest("tbody") as HTMLElement;
  const boxes = [...body.querySelectorAll<HTMLInputElement>(`td:nth-child(${column}) input`)];
  const next = boxes[boxes.indexOf(target) + (shiftKey ? -1 : 1)];
  next?.focus();
  next?.select();
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export class ScoreTable {
  readonly element: HTMLElement;
  readonly #rows: ScoreRow[];
  readonly #columns: ScoreColumn[];
  readonly #headings: HTMLElement[];
  readonly #body = element("tbody");
  readonly #more = button("Show more rows", () => this.#showMore());
  readonly #copy: AssignmentFile | undefined;
  readonly #given: GivenPoints;
  #order: number[];
  #rowsWanted = 0;
  #nextFrame = 0;

  constructor(marked: MarkedClass, given: GivenPoints) {
    this.#copy = marked.assignment;
    this.#given = given;
    this.#rows = marked.rows;
    this.#columns = columnsShown(marked);
    this.#order = [...marked.rows.keys()];
    const tasks = marked.rows.flatMap(({ marks }) => marks?.tasks ?? []);
    this.#headings = this.#columns.map((column, index) => {
      const label = labelOf(column, tasks);
      const sort = element(
        "button",
        { type: "button", title: label, onclick: () => this.#sortBy(index) },
        label,
      );
      return element("th", { scope: "col", class: classOf(column) }, sort);
    });
    this.element = element(
      "div",
      { class: "scores", role: "region", "aria-label": "Scores", tabindex: 0 },
      element("table", {}, element("thead", {}, element("tr", {}, ...this.#headings)), this.#body),
      this.#more,
    );
    this.#body.addEventListener("keydown", stepThroughColumn);
    this.#showMore();
  }

  /** Empty cells go last, either way. */
  #sortBy(column: number): void {
    const descending = this.#headings[column]?.getAttribute("aria-sort") === "ascending";
    for (const [index, heading] of this.#headings.entries())
      setAttribute(
        heading,
        "aria-sort",
        index !== column ? undefined : descending ? "descending" : "ascending",
      );
    const cells = this.#columns[column]?.cells ?? [];
    this.#order.sort((one, other) => {
      const [a = "", b = ""] = [cells[one], cells[other]];
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      const order = typeof a === "number" && typeof b === "number" ? a - b : inOrder(`${a}`, `${b}`);
      return descending ? -order : order;
    });
    this.#body.replaceChildren();
    this.#rowsWanted = 0;
    this.#showMore();
  }

  #showMore(): void {
    this.#rowsWanted = Math.min(this.#rowsWanted + rowsAtOnce, this.#order.length);
    this.#more.hidden = this.#rowsWanted === this.#order.length;
    this.#addRows();
  }

  #addRows(): void {
    cancelAnimationFrame(this.#nextFrame);
    const first = this.#body.rows.length;
    const end = Math.min(first + rowsInFrame, this.#rowsWanted);
    this.#body.append(...this.#order.slice(first, end).map((index) => this.#row(index)));
    if (end < this.#rowsWanted) this.#nextFrame = requestAnimationFrame(() => this.#addRows());
  }

  /** Gives the columns that follow from a written answer's points their new values, in the row and for sorting. */
  #retotal(row: ScoreRow, task: MarkedTask): void {
    const { marks } = row;
    const index = this.#rows.indexOf(row);
    const line = this.#body.rows[this.#order.indexOf(index)];
    const totals = new Map([
      ["score", total(marks, "points")],
      ["to read", unread(marks)],
    ]);
    for (const [at, { role, name, cells }] of this.#columns.entries()) {
      if (role === "task" && name === task.name) cells[index] = task.points ?? "";
      if (role !== "score" || !totals.has(name)) continue;
      cells[index] = totals.get(name) ?? "";
      if (line) setText(line.cells[at] as HTMLElement, `${cells[index]}`);
    }
  }

  #row(index: number): HTMLElement {
    const row = this.#rows[index] as ScoreRow;
    const { link = "", marks } = row;
    const name = `${this.#columns[0]?.cells[index]}`;
    const copy = marks?.tasks[0]?.id ? this.#copy : undefined;
    const opener = (text: string, step?: string): HTMLElement => {
      const onclick = (): void => viewHandIn(`Hand-in: ${name}`, link, copy, step);
      return element("button", { type: "button", class: "text-button", onclick }, text);
    };
    const contentOf = (column: ScoreColumn): HTMLElement | string => {
      const text = `${column.cells[index]}`;
      if (!isNumeric(column)) return element("div", { title: column.role === "given" && text }, text);
      const task =
        column.role === "task" ? marks?.tasks.find((each) => each.name === column.name) : undefined;
      if (task?.text) return this.#given.field(task, name, (...changed) => this.#retotal(...changed));
      if (!task?.hasMoment) return text;
      return Object.assign(opener(text, task.id), {
        ariaLabel: `${text}: open the moment of ${name} for ${task.name}`,
      });
    };
    const cells = this.#columns
      .slice(1)
      .map((column) => element("td", { class: classOf(column) }, contentOf(column)));
    return element("tr", {}, element("th", { scope: "row" }, marks ? opener(name) : name), ...cells);
  }
}
