packages:
  - apps/*
  - packages/*

# Judge dependencies by the oldest Node that we support, so that every Node installs the same ones.
# CI refuses any, however indirect, that has dropped it.
nodeVersion: 20.19.0

catalog:
  '@types/node': ^20.19.43
  fast-check: ~4.11.1
  socket.io-client: ^4.8.4
  tsx: ^4.23.16
  uqr: ^0.1.3
  valibot: ^1.6.0

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3

# Its binary comes prebuilt in an optional dependency.
ignoredBuiltDependencies:
  - esbuild
