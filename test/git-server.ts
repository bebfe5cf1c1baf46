import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { devNull } from "node:os";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { tree, write } from "./tree.ts";

const ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };

/** A real repository with one commit on `main`. */
export function repository(files, links = {}, initOptions = []) {
  const root = tree();
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const run = (...args) =>
    execFileSync("git", [...author, ...args], { cwd: root, env: ENV, stdio: "pipe" })
      .toString()
      .trim();
  const commit = (files, links = {}) => {
    write(root, files, links);
    run("add", "--ignore-removal", ".");
    run("commit", "--allow-empty", "-m", "Change");
    return run("rev-parse", "HEAD");
  };
  run("init", "-b", "main", ...initOptions);
  return { root, url: pathToFileURL(root).href, run, commit, first: commit(files, links) };
}

/** Serves a repository with `git http-backend` on loopback. If `intercept` returns true, it has taken the request. */
export async function serveRepository({ root }, credential = "reader:s3cret") {
  const host = { requests: 0, intercept: (_request, _response) => false, url: "", bareUrl: "", stop };
  const server = createServer(async (request, response) => {
    host.requests++;
    const input = await buffer(request);
    if (host.intercept(Object.assign(request, { input }), response)) return;
    if (request.headers.authorization !== `Basic ${btoa(credential)}`)
      return response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    const [path, query = ""] = request.url.split("?");
    const env = {
      ...ENV,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: path.replace("/skills.git", "/.git"),
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
    };
    const { stdout } = spawnSync("git", ["http-backend"], { env, input });
    const end = stdout.indexOf("\r\n\r\n");
    const lines = stdout.toString("utf8", 0, end).split("\r\n");
    const headers = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(headers.Status ?? "200", 10), headers).end(stdout.subarray(end + 4));
  });
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(stop);
  host.bareUrl = `http://127.0.0.1:${server.address().port}/skills.git`;
  host.url = host.bareUrl.replace("//", `//${credential}@`);
  return host;
}
