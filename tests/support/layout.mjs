// Finds what is cut, overlaps or lies outside the frame, from the rectangles that the canvas really drew.

export const frameSizes = [
  { width: 760, height: 430 },
  { width: 1280, height: 720 },
  { width: 360, height: 480 },
];

function defineInspector() {
  const { stage, page } = neuronLab;
  // Frames are run here and now, not waited for. The first may bring the bar of pages, which takes room.
  function settle() {
    stage.active = false;
    for (let frame = 0; frame < 2; frame++) stage.layOut();
  }
  const shared = (start, length, otherStart, otherLength) =>
    Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);
  // A line of text has about two units of air above and below its letters.
  const overlap = ([x, y, width, height], other) =>
    shared(x, width, other[0], other[2]) > 0.5 && shared(y, height, other[1], other[3]) > 3;
  const isOutside = ([x, y, width, height], [, , right, bottom]) =>
    x < -0.5 || y < -0.5 || x + width > right + 0.5 || y + height > bottom + 0.5;

  function texts() {
    const [, , width, height] = stage.bounds;
    return stage.drawWith({ viewport: [0, 0, width, height + 2000], pointer: null, listsTexts: true }).texts;
  }

  function textFaults() {
    return texts().flatMap(({ text, rect, isCut }, index, all) => [
      ...(isCut || isOutside(rect, stage.bounds) ? [`“${text}” is cut`] : []),
      ...all
        .slice(0, index)
        .flatMap((other) => (overlap(rect, other.rect) ? [`“${text}” lies on “${other.text}”`] : [])),
    ]);
  }

  function frameFaults() {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const outside = [...document.querySelectorAll("#mirror > *, #stage, #caption, #figure-bar *")].filter(
      (each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return isOutside([x, y, width, height], [0, 0, innerWidth, innerHeight]);
      },
    );
    return [
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
      ...outside.map((each) => `“${each.ariaLabel ?? each.textContent.slice(0, 40)}” is outside the frame`),
      ...stage.mirror.nodes
        .filter(({ rect }) => isOutside(rect, stage.bounds))
        .map(({ label }) => `“${label}” is off the stage`),
    ];
  }

  const buttons = (name) =>
    [...document.querySelectorAll("#mirror button, #figure-bar button")].filter(
      (each) =>
        name.test(each.ariaLabel ?? each.textContent) &&
        each.checkVisibility() &&
        each.ariaDisabled !== "true",
    );

  /** Presses the first such button that can be pressed, and returns whether there was one. */
  function press(name) {
    const [button] = buttons(name);
    if (!button) return false;
    button.click();
    settle();
    return true;
  }

  /** Looks at each page, or part, and comes back to the first. */
  function leaf(noun, look) {
    look();
    let turns = 0;
    for (; buttons(new RegExp(`^Next ${noun}`)).length > 0; turns++) {
      if (turns > 30) throw new Error(`“Next ${noun}” never ends in ${neuronLab.lab.setupLink()}`);
      press(new RegExp(`^Next ${noun}`));
      look();
    }
    while (turns-- > 0) press(new RegExp(`^Previous ${noun}`));
  }

  function faults() {
    settle();
    const found = [];
    const look = () => found.push(...textFaults(), ...(stage.fit === "frame" ? frameFaults() : []));
    leaf("panels", () => leaf("part", look));
    return [...new Set(found)];
  }

  function open(link, steps = 0) {
    neuronLab.update(() => {
      neuronLab.lab.open(link);
      neuronLab.lab.step(steps);
    });
    settle();
  }

  /** A link to each step of each lesson. */
  const steps = () =>
    [...document.querySelector("#lessons").content.querySelectorAll("[data-lesson] > section")].map(
      ({ parentElement, dataset }) =>
        `lesson=${parentElement.dataset.lesson}&step=${dataset.step ?? dataset.exercise}`,
    );

  function showMe() {
    [...document.querySelectorAll("#course button")].find((each) => each.textContent === "Show me")?.click();
    page.pause();
    settle();
  }

  /** The names of the nodes, other than headings, that are wholly on the screen. */
  function inSight() {
    const { top } = document.querySelector("#stage").getBoundingClientRect();
    return stage.mirror.nodes
      .filter(
        ({ role, rect: [, y, , height] }) =>
          role !== "Heading" && top + y >= 0 && top + y + height <= innerHeight,
      )
      .map(({ label }) => label);
  }

  // Layout needs no pixels, and software GL takes long over them.
  page.detachGraphics();
  stage.canvas = document.createElement("canvas");
  window.inspector = { open, press, buttons, faults, texts, steps, showMe, inSight };
}

/** Gives the page `inspector`, for a test's own script to use there. */
export const inspect = (page) => page.evaluate(defineInspector);
