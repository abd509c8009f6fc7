// What the page tells the canvas about the pointer.
import assert from "node:assert/strict";
import test from "node:test";
import { openPage, pointOf, read, settled } from "../support/browser.mjs";

const viewport = { width: 1280, height: 800 };

test("a second finger does not take over a drag", async (t) => {
  const page = await openPage(t, "scene=vote", { viewport, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await settled(page);
  };
  const before = (await read(page)).bias;
  const { x, y } = await pointOf(page.locator("#mirror .handle").first());
  await touch("touchStart", { x, y, id: 0 });
  await touch("touchMove", { x: x + 30, y, id: 0 });
  const dragged = (await read(page)).bias;
  assert.ok(dragged > before);
  await touch("touchStart", { x: x + 30, y, id: 0 }, { x: 400, y: 480, id: 1 });
  await touch("touchEnd");
  assert.equal((await read(page)).bias, dragged);
});

test("Escape puts a tooltip away", async (t) => {
  const page = await openPage(t, "scene=dendrite&show=gallery", { viewport });
  const { x, y } = await pointOf(page.getByRole("application").first(), 0.3, 0.3);
  const look = async () => {
    await settled(page);
    return page.screenshot({ clip: { x: x + 20, y: y - 30, width: 60, height: 12 } });
  };
  const plain = await look();
  await page.mouse.move(x, y);
  assert.notDeepEqual(await look(), plain);
  await page.keyboard.press("Escape");
  assert.deepEqual(await look(), plain);
});
