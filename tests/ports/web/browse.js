// Takes CHROMIUM ADDRESS PICTURE KEY:CELL... It takes a picture of the page, and holds each key until the hero is in
// that cell and for 30 frames more. Then it prints what the page said.
import { chromium } from "playwright-core";

const [executablePath, address, picture, ...moves] = process.argv.slice(2);
// Without a graphics card, Phaser's canvas renderer is far cheaper than WebGL.
const args = ["--disable-gpu", "--disable-3d-apis", "--disable-quic", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage({ viewport: { width: 768, height: 512 } });
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  /** @param {number} count */
  const frames = (count) =>
    page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);

  await page.goto(address);
  await page.locator("#cell:not(:empty), #message:has-text('Error')").waitFor();
  await frames(5);
  await page.screenshot({ path: picture });
  const cells = [await page.textContent("#cell")];
  for (const [key, cell] of moves.map((move) => move.split(":"))) {
    await page.keyboard.down(key);
    await page.locator(`#cell:text-is("${cell}")`).waitFor();
    await frames(30);
    await page.keyboard.up(key);
    cells.push(await page.textContent("#cell"));
  }
  const [level, message] = [await page.textContent("#level"), await page.textContent("#message")];
  console.log(JSON.stringify({ level, message, cells, errors }));
} finally {
  await browser.close();
}
