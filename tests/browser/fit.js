// Measuring a page for text that is cut, and for boards that cannot be used.

import assert from "node:assert/strict";

/** Upright and sideways, from the smallest phone to a large monitor. */
const SIZES = [
  [320, 568],
  [360, 320],
  [360, 640],
  [512, 288],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 800],
  [1920, 1080],
];
const LARGE_TEXT = "150%";

/** Runs in the page, and gives a line for each fault. */
function faultsInPage() {
  const SLACK = 1.5;
  const faults = [];
  const isWithin = (inner, outer, isVertical) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    (!isVertical || (inner.top >= outer.top - 4 && inner.bottom <= outer.bottom + 4));
  const boxesOf = (node, start, end) => {
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width > 0);
  };

  const screen = { left: 0, right: document.documentElement.clientWidth };
  if (document.documentElement.scrollWidth > screen.right) faults.push("the page scrolls sideways");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    // These are hidden on purpose, or shown in full elsewhere.
    if (!parent.checkVisibility() || parent.closest(".brand, [data-you], .wide thead, .stamp, option")) continue;
    const boxes = boxesOf(node, 0, node.length);
    const frames = [[screen, false]];
    let scrolls = false;
    for (let outer = parent; outer !== document.body; outer = outer.parentElement) {
      scrolls ||= outer.matches(".log, dialog");
      const { overflowX, display } = getComputedStyle(outer);
      const isFrame = overflowX !== "visible" || outer.matches("button, .button, td, th, li, h1, [role=gridcell]");
      if (isFrame && display !== "inline") frames.push([outer.getBoundingClientRect(), !scrolls]);
    }
    if (!boxes.every((box) => frames.every(([frame, isVertical]) => isWithin(box, frame, isVertical))))
      faults.push(`cut: ${node.data}`);
    for (const { 0: word, index } of node.data.matchAll(/(?<!\p{L})\p{L}{2,12}(?!\p{L})/gu)) {
      const tops = boxesOf(node, index, index + word.length).map((box) => Math.round(box.top));
      if (new Set(tops).size > 1) faults.push(`broken: ${word} in ${node.data}`);
    }
  }
  for (const board of document.querySelectorAll(".board:not(.own:not(.enlarged) *)")) {
    const side = board.querySelector("[data-cell]").getBoundingClientRect().width;
    if (side < 13) faults.push(`a cell of ${side} px`);
    if (![...board.querySelectorAll(".across, .down")].every((labels) => labels.checkVisibility()))
      faults.push("a board has no labels");
  }
  return faults;
}

/** Nothing on the page is cut at any size, with ordinary text or large. */
export async function assertFits(page, sizes = SIZES) {
  const before = page.viewportSize();
  const faults = [];
  for (const fontSize of [LARGE_TEXT, ""]) {
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), fontSize);
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      const found = await page.evaluate(faultsInPage);
      faults.push(...found.map((fault) => `${width}x${height} ${fontSize} ${fault}`));
    }
  }
  await page.setViewportSize(before);
  assert.deepEqual(faults, [], page.url());
}

/** These parts are wholly in the window as it first shows. */
export async function assertInView(page, ...selectors) {
  await page.evaluate(() => scrollTo(0, 0));
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const isInView = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert(isInView, `${selector} at ${width}x${height}: ${JSON.stringify(box)}`);
  }
}
