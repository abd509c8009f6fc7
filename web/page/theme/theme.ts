// Light or dark: as the link says, or else as the system does.
import type { App } from "../app/app.ts";
import { colourOf } from "./palette.ts";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const forcedColours = matchMedia("(forced-colors: active)");

export function applyTheme(asked: unknown = "system"): string {
  const followsSystem = asked === "system" || forcedColours.matches;
  const theme = followsSystem ? (systemDark.matches ? "dark" : "light") : String(asked);
  document.documentElement.dataset.theme = theme;
  return theme;
}

export function followTheme(app: App): void {
  let painted: string | undefined;
  const update = (): void => {
    const theme = `${applyTheme(app.lab.native.figureSetting("theme"))} ${forcedColours.matches}`;
    if (theme === painted) return;
    painted = theme;
    app.page.setPalette(colourOf);
    app.stage.redraw();
  };
  for (const source of [app, systemDark, forcedColours]) source.addEventListener("change", update);
}
