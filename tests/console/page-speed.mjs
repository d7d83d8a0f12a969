// Usage: page-speed.mjs URL PASSWORD_FILE, as the benchmark's row `operating` calls it.
// Standard input is a JSON list of pages, each with a selector for the last thing to appear on it. For each, this prints
// the milliseconds from the start of a fresh load until it is drawn: the median of three.
import { readFileSync } from "node:fs";
import { launchChromium, openTab } from "./harness.mjs";

const [url, passwordFile] = process.argv.slice(2);
const browser = await launchChromium();
const { page } = await openTab(browser, { url });
await page.request.post("/api/v1/login", {
  data: { name: "admin", password: readFileSync(passwordFile, "utf8").trim() },
});

function drawnAt(last) {
  return document.querySelector(last) && !document.querySelector(".loading") && performance.now();
}

for (const [place, last] of JSON.parse(readFileSync(0, "utf8"))) {
  const loads = [];
  while (loads.length < 3) {
    await page.goto("about:blank");
    await page.goto(`/#${place}`, { waitUntil: "commit" });
    loads.push(await (await page.waitForFunction(drawnAt, last)).jsonValue());
  }
  console.log(loads.sort((left, right) => left - right)[1]);
}
await browser.close();
