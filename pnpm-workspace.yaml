packages:
  - packages/*
  - apps/*
  - test

# Scripts then read the same on Windows.
shellEmulator: true

# Keeps pnpm from offering the skills that dependencies ship.
skills:
  dirs: []

# No dependency needs an install script, and the root's `prepare` is only for npm's installs from git.
ignoreScripts: true

# The manual's OpenTelemetry recipe type-checks only if this package has the same `ai` as the tests.
overrides:
  "@ai-sdk/otel>ai": 7.1.21
