packages:
  - packages/*
  - e2e

ignoredBuiltDependencies:
  - "@fortawesome/fontawesome-free"
  - "@scarf/scarf"
  - esbuild

# .npmrc silences npm only.
loglevel: info
onlyBuiltDependencies:
  - better-sqlite3

# Version 13 crashes Node 20, which the workspace must run on.
overrides:
  better-sqlite3: ^12.11.1

# Each change to rrweb is marked `peek:` with its reason.
patchedDependencies:
  rrweb@2.4.0: patches/rrweb@2.4.0.patch
