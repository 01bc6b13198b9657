packages:
  - apps/*
  - packages/*
  - bench
  - tests

# One version of each library that several packages share. Two copies of Yjs do not work together.
catalog:
  "@types/ws": ^8.18.0
  lib0: ^0.2.120
  ws: ^8.23.4
  y-websocket: ^3.1.0
  yjs: ^13.6.33
  zod: ^4.6.7

allowBuilds:
  esbuild: false
  leveldown: false
