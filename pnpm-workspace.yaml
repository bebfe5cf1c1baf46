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
