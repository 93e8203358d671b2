packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
  '@openrouter/sdk': false
  node: true
  node-llama-cpp: false
  protobufjs: false
  msgpackr-extract: false
