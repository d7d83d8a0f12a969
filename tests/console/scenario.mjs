import assert from "node:assert/strict";
import { it } from "node:test";
import { launchChromium, logIn, openTab, Server } from "./harness.mjs";

export const browser = await launchChromium();

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const shows = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** A test with a server of its own. The tab is logged in as the admin, unless `loggedIn` is false. */
export function scenario(title, steps, { loggedIn = true, onTerminal = false, ...tabOptions } = {}) {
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
