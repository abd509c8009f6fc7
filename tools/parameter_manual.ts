// Writes docs/parameters.md from the declarations in the built engine. A test checks that it is current.
// Usage: ./build.sh manual
import { writeFileSync } from "node:fs";
import type { ParameterInfo } from "../web/engine/native/types.ts";

const built = new URL("../dist/engine.mjs", import.meta.url).href;
const { listScenes, openLab }: typeof import("../web/engine/module/engine.ts") = await import(built);

function row({
  key,
  label,
  help,
  accepts,
  restarts,
  staysWithData,
  onlyLooks,
  default: fallback,
  defaultVaries,
}: ParameterInfo): string {
  const text = typeof fallback === "boolean" ? `${Number(fallback)}` : String(fallback);
  const shown =
    text === "" ? "empty" : text.length > 24 ? "built in" : `\`${text.replace(/(\.\d{4})\d+/, "$1")}\``;
  const cells = [
    `\`${key}\``,
    `${label}. ${help}${restarts ? " ↻" : ""}${staysWithData ? " †" : ""}${onlyLooks ? " ◦" : ""}`,
    accepts,
    shown + (defaultVaries ? " *" : ""),
  ];
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

function table(parameters: ParameterInfo[]): string {
  return ["| Key | Meaning | Takes | Default |", "|---|---|---|---|", ...parameters.map(row)].join("\n");
}

export async function parameterManual(): Promise<string> {
  const lab = await openLab();
  const named = (parts: { key: string; title: string }[]): string =>
    parts.map(({ key, title }) => `\`${key}\` (${title})`).join(", ");
  const sections = [
    "# Parameters",
    "<!-- Written by ./build.sh manual, from the declarations in src/scenes. -->",
    "These are the keys of a [link](links.md) and of `set`. A key that is left out has its default. A default marked * follows other keys, and is shown as the scene opens. Changing a key marked ↻ starts learning again. A key marked † [stays with its data set](workspace.md#data-sets), and one marked ◦ only picks what is shown, so it is no step of Undo.",
    "## Every scene",
    table(lab.native.describeFigure()),
    `Parts of the figure, for \`hide\` and \`lock\`: ${named(lab.module.figureParts())}.`,
    "## A course",
    table(lab.module.describeCourse()),
  ];
  for (const { key, panels } of await listScenes()) {
    lab.open(`scene=${key}`);
    sections.push(`## \`scene=${key}\``, `Panels: ${named(panels)}.`, table(lab.describe()));
  }
  lab.close();
  return `${sections.join("\n\n")}\n`;
}

if (process.argv[1] === import.meta.filename) writeFileSync("docs/parameters.md", await parameterManual());
