import { listScenes, openLab } from "../../dist/engine.mjs";

export { listScenes };

/** Opens a lab that is closed when the test ends. */
export async function open(t, link, options) {
  const lab = await openLab(link, options);
  t.after(() => lab.close());
  return lab;
}

/** A link to each scene as it opens, and to each of its presets. */
export async function everyLink() {
  return (await listScenes()).flatMap(({ key, presets }) => [
    `scene=${key}`,
    ...presets.map(({ link }) => link),
  ]);
}
