packages:
  - packages/*
  - apps/*

# Keeps pnpm from offering the skills that dependencies ship.
skills:
  dirs: []

allowBuilds:
  esbuild: false
