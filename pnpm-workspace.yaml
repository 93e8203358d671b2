packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  '@openrouter/sdk': false
  node: true
  protobufjs: false
  msgpackr-extract: false
