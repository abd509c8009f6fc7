// The page's own controls for what a workspace keeps: scenes, the table, the timeline and Undo.
import { button, openAddress, settled } from "./browser.mjs";
import { labSite } from "./site.mjs";

/** Served, as a browser gives a file's page less storage than a site's. */
export async function openServed(t, fragment, options = {}) {
  const page = await openAddress(t, `${labSite}/index.html#${fragment}`, {
    viewport: { width: 1280, height: 560 },
    reducedMotion: "reduce",
    ...options,
  });
  await settled(page);
  return page;
}

export async function press(page, name) {
  await button(page, name).press("Enter");
  await settled(page);
}

export async function visit(page, scene) {
  const menu = page.getByRole("navigation", { name: "Scenes" });
  const tab = menu.getByRole("button", { name: scene });
  if ((await tab.count()) > 0) await tab.click();
  else await menu.getByRole("combobox", { name: "Experiments" }).selectOption({ label: scene });
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function type(page, name, text) {
  const field = page.getByRole("textbox", { name, exact: true }).first();
  await field.fill(text);
  await field.press("Enter");
  await settled(page);
}

/** Two columns and a class, the same for the same name and number of rows. */
export function tableOf(name, rows) {
  const cells = (row) => `${Math.sin(row)},${Math.cos(3 * row)},${Math.sin(row) > 0 ? "up" : "down"}`;
  return [`${name},height,way`, ...Array.from({ length: rows }, (_, row) => cells(row))].join("\n");
}

/** Picks a file in the Data dialog, which must be open, and learns from it. */
export async function learnFrom(page, name, rows) {
  const dialog = page.getByRole("dialog", { name: "Your data" });
  const buffer = Buffer.from(tableOf(name, rows));
  await dialog.locator("[type=file]").setInputFiles({ name: `${name}.csv`, mimeType: "text/csv", buffer });
  await dialog.getByText(`${rows.toLocaleString("en-GB")} rows, 2 inputs`).waitFor();
  await dialog.getByRole("button", { name: "Learn from this table" }).click();
  await dialog.waitFor({ state: "detached" });
  await settled(page);
}

export async function loadTable(page, name, rows) {
  await page.getByTitle("Data", { exact: true }).click();
  await learnFrom(page, name, rows);
}

export const setupOf = (page) => page.evaluate(() => neuronLab.lab.setupLink());
export const stepTitle = (page) =>
  page.getByRole("complementary").getByRole("heading", { level: 2 }).textContent();
