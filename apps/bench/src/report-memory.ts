// Loaded into a server with --import, so that it tells its peak memory as it ends.
process.on("exit", () => process.stderr.write(`\npeak ${process.resourceUsage().maxRSS / 1024}\n`));
