// The Share dialog: links to the set-up and to this moment, files, and a place to open either.
import { type App, TableNeeded } from "../../app/app.ts";
import { followBehind } from "../../app/behind_dialog.ts";
import { markingButton } from "../../course/marking/marking_dialog.ts";
import { button, element, hint, live, openDialog, pickButton, row, setText } from "../../dom/dom.ts";
import { clearNotice, messageOf } from "../../dom/notice.ts";
import { pageAddress } from "../../dom/page_copy.ts";
import { copyButton, tell } from "../../dom/save.ts";
import { forCopying, group } from "../parts/fields.ts";
import { downloadFigure, downloadMoment, figureFileName, linkInFile, openableFiles } from "../parts/files.ts";
import { Hosting } from "../parts/hosting.ts";
import { fitsInLink, MomentChoice, sizeAdvice } from "../parts/moments.ts";
import { openQrCode } from "./qr_code.ts";

interface Section {
  element: HTMLElement;
  update(address: string): void;
}

function linkField(label: string): HTMLInputElement {
  return forCopying(element("input", { type: "text", "aria-label": label }));
}

const pageWords = { title: "This page", field: "Link to this page", copy: "Copy link to this page" };
const setupWords = { title: "The set-up", field: "Link to the set-up", copy: "Copy link to the set-up" };

function setupAdvice({ lab, showsScene }: App): string {
  if (!showsScene) return "A link that opens this page.";
  return lab.native.usesTable()
    ? "A short link to these settings, which can include your own code and drawings. It leaves out the training and your table."
    : "A short link to these settings, which can include your own code and drawings. It leaves out the training.";
}

function setupSection(app: App): Section {
  const words = app.showsScene ? setupWords : pageWords;
  const field = linkField(words.field);
  const advice = hint();
  const copy = copyButton("Copy link", () => field.value, true);
  copy.ariaLabel = words.copy;
  return {
    element: group(
      words.title,
      hint(setupAdvice(app)),
      row(
        field,
        copy,
        button("QR code", () => openQrCode(field.value)),
      ),
      advice,
    ),
    update(address): void {
      field.value = `${address}#${app.lab.sharedSetupLink()}`;
      setText(advice, sizeAdvice(field.value));
    },
  };
}

function momentSection({ lab }: App, moment: MomentChoice): Section {
  const field = linkField("Link to this moment");
  const advice = live(hint());
  const copy = moment.taking(copyButton("Copy link", () => field.value, true));
  copy.ariaLabel = "Copy link to this moment";
  const save = moment.taking(button("Save as a file", () => downloadMoment(lab, moment.fragment)));
  return {
    element: group(
      "This moment",
      hint("A link to everything as it is now, including the trained weights."),
      moment.tableField,
      row(field, copy, save),
      advice,
    ),
    update(address): void {
      const link = `${address}#${moment.fragment}`;
      field.hidden = copy.hidden = !fitsInLink(link);
      field.value = field.hidden || moment.isPacking ? "" : link;
      setText(advice, moment.isPacking ? "" : `${moment.tableAdvice} ${sizeAdvice(link)}`.trim());
    },
  };
}

function openSection(app: App, close: () => void): HTMLElement {
  async function open(link: string | Promise<string>): Promise<void> {
    try {
      const text = await link;
      // An address with no fragment would open the first scene, in place of the user's work.
      if (!/(#|^[^:/]*=)./.test(text.trim()))
        throw new Error("Paste a whole link, with the part after its “#”.");
      app.openFromMenu(text);
      clearNotice();
      close();
    } catch (error) {
      if (!(error instanceof TableNeeded)) return tell(messageOf(error));
      close();
      app.report(error);
    }
  }
  const field = element("input", {
    type: "text",
    class: "field",
    "aria-label": "Link to open",
    placeholder: "Paste a link",
    autocomplete: "off",
    spellcheck: "false",
    onkeydown(event: KeyboardEvent): void {
      if (event.key !== "Enter") return;
      // Focus returns to the Share button, which the same key would then press.
      event.preventDefault();
      open(field.value);
    },
  });
  return group(
    "Open",
    hint(
      "Open a link from Neuron Lab or TensorFlow Playground, or a file that you saved here. Undo brings back the work that it replaces.",
    ),
    row(
      field,
      button("Open link", () => open(field.value)),
      ...pickButton("Open a file", openableFiles, (file) => open(linkInFile(file))),
    ),
  );
}

function localWarning({ lab, showsScene }: App, hosting: Hosting, moment: MomentChoice): HTMLElement {
  const warning = `${hosting.whyPrivate} Send them the figure as one file, or give the web address of another copy.`;
  const fragment = (): string => (showsScene ? moment.fragment : lab.sharedSetupLink());
  const save = moment.taking(
    button("Download this figure", () => downloadFigure(figureFileName(lab, showsScene), fragment())),
  );
  return element("div", { class: "share-note stack" }, element("p", {}, warning), row(hosting.field, save));
}

export function openShareDialog(app: App): void {
  const hosting = new Hosting();
  const moment = new MomentChoice(app.lab);
  const sections = [
    ...(app.canBeShared ? [setupSection(app)] : []),
    ...(app.showsScene ? [momentSection(app, moment)] : []),
  ];
  const update = (): void => {
    for (const section of sections) section.update(hosting.given ?? pageAddress());
  };
  update();
  const dialog = openDialog(
    "Share",
    ...(hosting.whyPrivate && app.canBeShared ? [localWarning(app, hosting, moment)] : []),
    ...sections.map((section) => section.element),
    openSection(app, () => dialog.close()),
    group(
      "For teachers",
      row(markingButton(app), hint("Turn your students' hand-ins into a table of scores.")),
    ),
  );
  dialog.classList.add("share");
  dialog.addEventListener("input", update);
  moment.addEventListener("change", update);
  followBehind(dialog, app, () => {
    moment.catchUp();
    update();
  });
}
