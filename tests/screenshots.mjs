// Saves whole-page screenshots of a link to build/screenshots, to be looked at.
// Usage: ./build.sh shots FRAGMENT [--steps N] [--only 1366-light,360-dark] [--name NAME] [--scale N]
import { parseArgs } from "node:util";
import { launchChromium, newPage, settled } from "./support/chromium.mjs";

const text = (fallback) => ({ type: "string", default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: text("0"), only: text(""), name: text("shot"), scale: text("1") },
});

const browser = await launchChromium();
for (const [width, height] of [
  [1366, 768],
  [760, 430],
  [360, 740],
]) {
  for (const colorScheme of ["light", "dark"]) {
    const variant = `${width}-${colorScheme}`;
    if (values.only && !values.only.split(",").includes(variant)) continue;
    const options = { viewport: { width, height }, colorScheme, deviceScaleFactor: Number(values.scale) };
    const { page, errors } = await newPage(browser, positionals[0] ?? "", options);
    await page.evaluate((steps) => neuronLab.update(() => neuronLab.lab.step(steps)), Number(values.steps));
    await settled(page);
    // The canvas covers only what is near the viewport, so that grows while the layout is held.
    const whole = await page.evaluate((room) => {
      Object.defineProperty(document.documentElement, "clientHeight", { value: room });
      return document.documentElement.scrollHeight;
    }, height);
    await page.setViewportSize({ width, height: whole });
    await page.evaluate(() => neuronLab.stage.refresh());
    await settled(page);
    const path = `build/screenshots/${values.name}-${variant}.png`;
    await page.screenshot({ path });
    console.log(path, ...errors);
    await page.context().close();
  }
}
await browser.close();
