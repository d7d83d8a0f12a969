import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { waitFor } from "./harness.mjs";
import { button, field, scenario, shows } from "./scenario.mjs";

export function planningScenarios() {
  scenario("colours a workflow by its run, and re-runs only what failed", async (page, server) => {
    const mended = join(server.folder, "mended");
    await server.apply(
      { name: "extract", shell: "true" },
      { name: "load", after: ["extract"], shell: `test -e ${mended}` },
      { name: "report", after: ["load"], shell: "true" },
    );
    const { id } = await server.call("POST", "/jobs/extract/run");
    await page.goto(`/#/runs/${id}`);
    await page.getByRole("link", { name: /^report Skipped/ }).waitFor();
    await page.getByRole("link", { name: /^load Failed/ }).waitFor();
    writeFileSync(mended, "");
    await button(page, "Re-run from here").click();
    await page.getByRole("link", { name: /^report Succeeded/ }).waitFor();
    assert.equal((await server.call("GET", "/runs?job=extract")).items.length, 1);
  });

  scenario("counts a backfill, shows its progress and cancels it", async (page, server) => {
    await server.apply({
      name: "daily",
      cron: "0 9 * * *",
      paused: true,
      shell: "case $TICKRING_DUE_AT in 2024-01-03*) sleep 90;; esac",
    });
    await page.goto("/#/jobs/daily?tab=backfill");
    await field(page, "From").fill("2024-01-01");
    await field(page, "Up to and including").fill("2024-01-05");
    await button(page, "Count").click();
    await shows(page, "To run: 5.");
    assert.deepEqual((await server.call("GET", "/backfills")).items, []);
    await button(page, "Start the backfill").click();
    await page.getByRole("row", { name: /Running.*2 \/ 5/ }).waitFor();
    await button(page, "Cancel").click();
    await page.getByRole("row", { name: /Cancelled/ }).waitFor();
  });

  scenario("makes and changes a calendar, which the preview then follows", async (page, server) => {
    await page.goto("/#/calendars");
    await button(page, "New calendar").click();
    await field(page, "Name").fill("office");
    await button(page, "Save").click();
    await button(page, "Edit").click();
    await field(page, "Working weekdays").fill("wed");
    await button(page, "Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.deepEqual((await server.call("GET", "/calendars/office")).weekdays, ["wed"]);

    await page.goto("/#/new-job");
    await page.getByText("Calendar, window and spread").click();
    await field(page, "Calendar").fill("office");
    await waitFor(
      async () => (await page.getByText("Wed", { exact: true }).count()) === 8,
      "eight Wednesdays",
    );
  });

  scenario("draws the forecast", async (page, server) => {
    await server.apply(...["a", "b"].map((name) => ({ name, cron: "0 */6 * * *", shell: "true" })));
    await page.goto("/#/forecast");
    await shows(page, "8 in all; at most 2");
    assert.equal(await page.locator(".heat-map .hot").count(), 4);
  });
}
