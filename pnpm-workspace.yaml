packages:
  - packages/*
  - e2e

# Version 13 crashes Node 20, which the workspace must run on.
overrides:
  better-sqlite3: ^12.11.1

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - "@fortawesome/fontawesome-free"
  - "@scarf/scarf"
  - esbuild

# .npmrc silences npm only.
loglevel: info
