import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { launchChromium, listen, logIn, openTab, password, Server, waitFor } from "./harness.mjs";

const markup = `<img src=x onerror="document.title='broken'"><b>bold`;

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const shows = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

describe("the console", { concurrency: 2 }, () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());

  /** A test with a server of its own. The tab is logged in as the admin, unless `loggedIn` is false. */
  function scenario(title, steps, { loggedIn = true, onTerminal = false, ...tabOptions } = {}) {
    it(title, async () => {
      const server = new Server();
      let tab;
      try {
        tab = await openTab(browser, await server.start({ onTerminal }), tabOptions);
        if (loggedIn) {
          await logIn(tab.page, "admin");
        }
        await steps(tab.page, server);
        assert.deepEqual(tab.faults, []);
      } finally {
        await tab?.page.context().close();
        await server.remove();
      }
    });
  }

  scenario(
    "takes a user from logging in to a job that runs, its output and its pause",
    async (page, server) => {
      assert.doesNotMatch(server.printed, /#\/login\//, "a log gets no login link");
      const policy = (await page.goto("/")).headers()["content-security-policy"];
      assert.match(policy, /default-src 'none'/);
      assert.doesNotMatch(policy, /unsafe/);
      await field(page, "User name").fill("admin");
      await field(page, "Password").fill("wrong");
      await page.keyboard.press("Enter");
      await shows(page, "Wrong name or password.");
      await field(page, "Password").fill(password);
      await page.keyboard.press("Enter");
      await shows(page, "No jobs yet");
      await page.getByRole("row", { name: /\(this one\) Working [1-9]/ }).waitFor();

      await link(page, "New job").click();
      await field(page, "Name").fill("greeter");
      await field(page, "Cron expression").fill("* * * * * ?");
      await shows(page, "Every second");
      await field(page, "Command").fill("echo hello from $((6 * 7))");
      await button(page, "Create job").click();
      await page
        .getByRole("row", { name: /Succeeded/ })
        .last()
        .getByRole("link")
        .click();
      await shows(field(page, "Output"), "hello from 42");

      await link(page, "Jobs").click();
      await page
        .getByRole("link", { name: /^Succeeded · / })
        .first()
        .waitFor();
      await page.getByRole("switch", { checked: true }).click();
      await page.getByRole("switch", { checked: false }).waitFor();
      assert.equal((await server.call("GET", "/jobs/greeter")).paused, true);
      await link(page, "greeter").click();
      await link(page, "Why did it not run?").click();
      await shows(page, "It is paused (by admin");
      await link(page, "Changes").click();
      await shows(page, "+paused: true");
    },
    { loggedIn: false },
  );

  scenario(
    "logs in by the link on the terminal, once",
    async (page, server) => {
      const url = await waitFor(() => /http\S+#\/login\/\S+(?=\s)/.exec(server.printed)?.[0], "the link");
      const code = url.split("/").at(-1);
      for (const headers of [{ Cookie: `tickring_login=${code}` }, { Authorization: `Bearer ${code}` }]) {
        assert.equal((await fetch(`${server.url}/api/v1/me`, { headers })).status, 401);
      }
      await page.goto(url);
      await shows(page, "No jobs yet");
      assert.equal(page.url(), `${server.url}/#/`);
      await button(page, "Log out").click();
      await field(page, "Password").waitFor();
      await page.goto(url);
      await shows(page, "This login link has been used");
      await field(page, "Password").waitFor();
    },
    { loggedIn: false, onTerminal: true },
  );

  scenario("offers a viewer no controls, and the server refuses them too", async (page, server) => {
    await server.apply({ name: "report", every: "1h", shell: "true" });
    await page.goto("/#/users");
    await button(page, "New user").click();
    await field(page, "User name").fill("vera");
    await field(page, "Password").fill(password);
    await field(page, "Role in builtin").selectOption("viewer");
    await button(page, "Save").click();
    await shows(page, "builtin: Viewer");

    await logIn(page, "vera");
    await page.goto("/?#/jobs");
    await link(page, "report").waitFor();
    assert.equal(await page.locator("main :is(button, input[type=checkbox])").count(), 0);
    assert.equal(await page.getByRole("link", { name: /New job|Users|Audit log/ }).count(), 0);
    await link(page, "report").click();
    await shows(page, "No runs yet");
    assert.equal(await page.locator("main .button").count(), 0);
    for (const place of ["/jobs/report/edit", "/new-job", "/users", "/audit"]) {
      await page.goto("/?#/jobs");
      await link(page, "report").waitFor();
      await page.goto(`/?#${place}`);
      await shows(page, "Your role does not allow this");
    }
    const pause = () => fetch("api/v1/jobs/report/pause", { method: "POST" }).then(({ status }) => status);
    assert.equal(await page.evaluate(pause), 403);
  });

  scenario("shows markup in a name, a parameter and a log as text", async (page, server) => {
    const name = `${markup} 100% #?`;
    await server.apply({ name, description: markup, shell: 'printf "%s\\n" "$TICKRING_PARAM"; exit 1' });
    const staysText = async (scope) => {
      await shows(scope, markup);
      assert.equal(await page.locator("main img, main b:text('bold')").count(), 0);
    };
    await page.goto("/#/jobs");
    await staysText(page);
    await link(page, name).click();
    await button(page, "Run now").click();
    await field(page, "Parameter").fill(markup);
    await button(page, "Run").click();
    await staysText(field(page, "Output"));
    await staysText(page.locator("dl"));

    // What is wrong is one click from its cause.
    await link(page, "Overview").click();
    await page.getByRole("link", { name: /^Failed/ }).click();
    await staysText(field(page, "Output"));
  });

  scenario("follows a run's output while it runs, cancels it and runs it again", async (page, server) => {
    const gate = join(server.folder, "gate");
    await server.apply({
      name: "slow",
      shell: `echo first; until [ -e ${gate} ]; do sleep 0.1; done; echo second; sleep 60`,
    });
    const { id } = await server.call("POST", "/jobs/slow/run");
    await page.goto(`/#/runs/${id}`);
    await shows(field(page, "Output"), "first");
    writeFileSync(gate, "");
    await shows(field(page, "Output"), /^first\nsecond\n$/);
    await button(page, "Cancel the run").click();
    await button(page.getByRole("dialog"), "Cancel the run").click();
    await button(page, "Run again").click();
    await waitFor(() => !page.url().endsWith(`/${id}`), "the new run");
    await button(page, "Cancel the run").click();
    await button(page.getByRole("dialog"), "Cancel the run").click();
    await button(page, "Run again").waitFor();
    assert.deepEqual(
      (await server.call("GET", "/runs")).items.map(({ state }) => state),
      ["cancelled", "cancelled"],
    );
  });

  scenario("puts an error beside its field, and keeps the form and the YAML alike", async (page, server) => {
    await page.goto("/#/new-job");
    await field(page, "Name").fill("nightly");
    await field(page, "Command").fill("true");
    await field(page, "Cron expression").fill("30 2 * * *");
    await field(page, "Time zone").fill("Europe/Berlin");
    await page
      .getByRole("button", { name: /^Show the clock change/ })
      .or(page.getByText(/^Clocks go/))
      .first()
      .click();
    await shows(page, /^Clocks go (forward|back) 1h$/);

    await page.getByText("Timeout, retries and breaker").click();
    await field(page, "First retry after").fill("soon");
    await button(page, "Create job").click();
    await field(page, "First retry after").and(page.locator("[aria-invalid=true]:focus")).waitFor();
    await field(page, "First retry after").fill("20s");

    await button(page, "YAML").click();
    const yaml = field(page, "The job as YAML");
    await yaml.fill(`${await yaml.inputValue()}param: 007\n`);
    await button(page, "Form").click();
    assert.equal(await field(page, "Parameter").inputValue(), "007");
    await button(page, "Create job").click();
    await button(page, "Run now").waitFor();
    const { param, retry, zone } = await server.call("GET", "/jobs/nightly");
    assert.deepEqual(
      { param, retry, zone },
      { param: "007", retry: { delay: "20s" }, zone: "Europe/Berlin" },
    );
  });

  scenario(
    "compares a script's versions, and warns of someone else's change but not of a pause",
    async (page, server) => {
      await server.apply({ name: "tidy", script: "echo one\n" });
      await server.apply({ name: "tidy", script: "echo two\n" });
      await page.goto("/#/jobs/tidy/edit");
      await field(page, "Source").fill('echo "three"\n');
      await shows(page.locator(".token-string"), '"three"');
      await field(page, "Compare with a saved version").selectOption({ index: 2 });
      await shows(page.locator("del"), "-echo one");

      await server.apply({ name: "tidy", owner: "ops", script: "echo two\n" });
      await button(page, "Save").click();
      await shows(page, "Not saved");
      await shows(page.getByRole("alert"), "+owner: ops");
      assert.equal((await server.call("GET", "/jobs/tidy")).owner, "ops");
      await button(page, "Keep mine, and replace theirs").click();
      await server.call("POST", "/jobs/tidy/pause");
      await button(page, "Save").click();
      await button(page, "Resume").waitFor();
      assert.equal((await server.call("GET", "/jobs/tidy")).script.source, 'echo "three"\n');
    },
  );

  scenario("searches jobs, acts on several at once, and keeps filters in the URL", async (page, server) => {
    await server.apply(
      ...["mail-a", "mail-b", "other"].map((name) => ({ name, every: "1h", shell: `test ${name} = mail-a` })),
    );
    const paused = async () =>
      (await server.call("GET", "/jobs?paused=true")).items.map(({ name }) => name).join();
    await page.goto("/#/jobs");
    await link(page, "other").waitFor();
    await page.keyboard.type("/mail");
    await link(page, "other").waitFor({ state: "detached" });
    await field(page, "Select all").check();
    await button(page, "Pause").click();
    await waitFor(async () => (await paused()) === "mail-a,mail-b", "the pauses");
    await button(page, "Resume").click();
    await waitFor(async () => (await paused()) === "", "the resumes");
    await button(page, "Run").click();
    await button(page.getByRole("dialog"), "Run").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await link(page, "Runs").click();
    await page.getByRole("row", { name: /Succeeded.*mail-a/ }).waitFor();
    await field(page, "All states").selectOption("failed");
    assert.match(page.url(), /#\/runs\?state=failed$/);
    await page.reload();
    await link(page, "mail-b").waitFor();
    assert.equal(await link(page, "mail-a").count(), 0);
  });

  scenario("shows an executor's load, and drains it", async (page, server) => {
    // It accepts every trigger, and reports no result.
    const groups = [{ name: "app", addresses: [await listen()] }];
    await server.call("POST", "/apply", { groups, jobs: [{ name: "held", group: "app", handler: "hold" }] });
    await server.call("POST", "/jobs/held/run");
    await page.goto("/#/executors");
    await page
      .getByRole("row", { name: /Healthy/ })
      .locator("progress[value='1']")
      .waitFor();
    await button(page, "Drain").click();
    await button(page, "Undrain").waitFor();
    await link(page, "Overview").click();
    await page.getByRole("link", { name: /^No executor app/ }).click();
    await shows(page, "Drained");
  });

  scenario("adds a channel, tests it, and lists a failure's alert", async (page, server) => {
    let received = 0;
    const url = await listen(() => ++received);
    await page.goto("/#/alerts?tab=channels");
    await button(page, "New channel").click();
    await field(page, "Name").fill("ops");
    await field(page, "URL").fill("not a URL");
    await button(page, "Save").click();
    await field(page, "URL").and(page.locator("[aria-invalid=true]")).fill(url);
    await button(page, "Save").click();
    await button(page, "Test").click();
    await shows(page, "The trial message was delivered.");
    assert.equal(received, 1);

    await server.apply({ name: "broken", shell: "echo no disk; false" });
    await server.call("POST", "/jobs/broken/run");
    await link(page, "Incidents").click();
    await link(page, "broken").click();
    await shows(field(page, "Output"), "no disk");
    await page.goBack();
    await button(page, "Close").click();
    await waitFor(
      async () => (await server.call("GET", "/alerts")).items[0].state === "resolved",
      "the close",
    );
  });

  scenario("makes a token that works until it is revoked", async (page, server) => {
    await page.goto("/#/tokens");
    await button(page, "New token").click();
    await field(page, "What it is for").fill("deploys");
    await page.keyboard.press("Enter");
    const headers = {
      Authorization: `Bearer ${await page.getByRole("textbox", { name: "deploys" }).inputValue()}`,
    };
    const statusWithToken = async () => (await fetch(`${server.url}/api/v1/me`, { headers })).status;
    assert.equal(await statusWithToken(), 200);
    await page.keyboard.press("Escape");
    await button(page.getByRole("row", { name: /deploys/ }), "Revoke").click();
    await button(page.getByRole("dialog"), "Revoke").click();
    await link(page, "Audit log").click();
    await shows(page, "token.revoke");
    assert.equal(await statusWithToken(), 401);
  });

  scenario(
    "shows a lost connection, and keeps an edit through it and through a new login",
    async (page, server) => {
      await page.goto("/#/new-job");
      await field(page, "Name").fill("half-typed");
      await server.kill();
      await shows(page, "The connection to the server is lost");
      await page.context().clearCookies();
      await server.start();
      await field(page, "Password").fill(password);
      await page.keyboard.press("Enter");
      await button(page, "Create job").waitFor();
      assert.equal(await field(page, "Name").inputValue(), "half-typed");
      assert.equal(await page.getByText("The connection to the server is lost").count(), 0);
    },
  );

  scenario(
    "speaks Chinese, follows a dark theme, fits a phone, and switches to UTC",
    async (page, server) => {
      await server.apply(
        { name: "对账".repeat(40), cron: "0 30 9 ? * 2-6", shell: "true" },
        { name: "once", at: "2090-01-01T00:00:00Z", shell: "true" },
      );
      const { id } = await server.call("POST", "/jobs/once/run");
      const places = {
        "/": "时间轮",
        "/jobs": "星期一至星期五",
        "/new-job": "在09:00",
        "/jobs/once?tab=why": "下次运行时间是 2090",
        "/runs": "once",
        [`/runs/${id}`]: "时间线",
        "/executors": "builtin",
        "/users": "管理员",
        "/audit": "job.create",
        "/jobs/once": "2090-01-01 08:00:00",
      };
      for (const [place, text] of Object.entries(places)) {
        await page.goto(`/#${place}`);
        await shows(page.locator("main"), text);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, place);
      }
      assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
      await button(page, "菜单").click();
      await button(page, "UTC").click();
      await button(page, "English").click();
      await page.reload();
      await shows(page, "Next run");
      await page.getByText("2090-01-01 00:00:00", { exact: true }).waitFor();
    },
    {
      locale: "zh-CN",
      colorScheme: "dark",
      timezoneId: "Asia/Shanghai",
      viewport: { width: 375, height: 700 },
    },
  );
});
