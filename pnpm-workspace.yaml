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

# The engine's CUDA and Vulkan builds would add 600 MB to `start` and `test`, which run on the CPU.
ignoredOptionalDependencies:
  - '@node-llama-cpp/*-cuda'
  - '@node-llama-cpp/*-cuda-ext'
  - '@node-llama-cpp/*-vulkan'
