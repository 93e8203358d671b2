packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  node: true
  msgpackr-extract: false
