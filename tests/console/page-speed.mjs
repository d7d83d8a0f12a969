// Loads each page afresh, and prints when all that it asked for had arrived and been drawn. See page_speed.py.
import { readFileSync } from "node:fs";
import { launchChromium, openTab } from "./harness.mjs";

const [url, passwordFile] = process.argv.slice(2);
const browser = await launchChromium();
const { page } = await openTab(browser, { url });
await page.request.post("/api/v1/login", {
  data: { name: "admin", password: readFileSync(passwordFile, "utf8").trim() },
});
const [run] = (await (await page.request.get("/api/v1/runs?state=succeeded&limit=1")).json()).items;

/** Each page, and the last thing to appear on it. */
const pages = {
  "/": ".dial",
  "/?span=24h": ".dial",
  "/jobs": ".run-bars a",
  "/jobs?q=minutely": ".run-bars a",
  "/jobs?q=daily-9999": ".run-bars a",
  "/jobs/daily-7": ".chart",
  "/jobs/secondly?tab=why": ".reasons",
  "/jobs/daily-7/edit": ".fires",
  "/runs": "tbody",
  "/runs?state=failed&group=medium": "tbody",
  [`/runs/${run.id}`]: ".output",
  "/executors": ".card h2",
  "/audit": ".change",
};

function drawnAt(last) {
  if (!document.querySelector(last) || document.querySelector(".loading")) {
    return undefined;
  }
  const requests = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/api/"));
  const [slowest] = requests.sort((left, right) => right.duration - left.duration);
  return {
    ms: Math.round(performance.now()),
    slowest: `${new URL(slowest.name).pathname} ${Math.round(slowest.duration)} ms`,
  };
}

for (const [place, last] of Object.entries(pages)) {
  const loads = [];
  while (loads.length < 3) {
    await page.goto("about:blank");
    await page.goto(`/#${place}`, { waitUntil: "commit" });
    loads.push(await (await page.waitForFunction(drawnAt, last)).jsonValue());
  }
  console.log(
    place.padEnd(34),
    loads.map(({ ms }) => `${ms} ms`.padStart(8)).join(""),
    " slowest:",
    loads[2].slowest,
  );
}
await browser.close();
