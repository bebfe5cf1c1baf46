packages:
  - packages/*
  - apps/*

# Scripts then read the same on Windows.
shellEmulator: true

# Keeps pnpm from offering the skills that dependencies ship.
skills:
  dirs: []

allowBuilds:
  esbuild: false
