// An application that uses the npm package `xxl-job`. Arguments: the admin's URL, and the access token.
const express = require("express");
const { createXxlJobExecutor } = require("xxl-job");

const [scheduleCenterUrl, accessToken] = process.argv.slice(2);

const jobHandlers = new Map([
  ["greet", async (log, _request, name) => void log.info(`Hello, ${name}`)],
  ["fail", () => Promise.reject(new Error("out of stock"))],
  ["hold", () => new Promise(() => {})],
]);

const app = express().use(express.json());
const listener = app.listen(0, "127.0.0.1", () => {
  const executor = createXxlJobExecutor({
    app,
    jobHandlers,
    accessToken,
    scheduleCenterUrl,
    executorKey: "node",
    baseUrl: `http://127.0.0.1:${listener.address().port}`,
    logStorage: "local",
  });
  executor.initialization();
  process.on("SIGTERM", () => executor.cancel().then(() => process.exit(0)));
});
