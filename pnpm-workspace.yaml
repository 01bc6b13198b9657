packages:
  - apps/*
  - packages/*
  - bench
  - examples/play-level
  - tests

# One version of each library that several packages share. Two copies of Yjs do not work together.
# Yjs and lib0 are exact, because packages/scene/src/yjs uses their private parts.
catalog:
  "@types/ws": ^8.18.0
  lib0: 0.2.120
  manifold-3d: ~3.5.5
  ws: ^8.23.4
  y-websocket: ^3.1.0
  yjs: 13.6.33
  zod: ^4.6.7

allowBuilds:
  esbuild: false
  leveldown: false

# Only manifold's core is used, and that needs none of the tools around it.
overrides:
  manifold-3d>@gltf-transform/core: "-"
  manifold-3d>@gltf-transform/extensions: "-"
  manifold-3d>@gltf-transform/functions: "-"
  manifold-3d>@jridgewell/resolve-uri: "-"
  manifold-3d>@jridgewell/trace-mapping: "-"
  manifold-3d>@jscadui/3mf-export: "-"
  manifold-3d>commander: "-"
  manifold-3d>convert-source-map: "-"
  manifold-3d>esbuild-wasm: "-"
  manifold-3d>fast-xml-parser: "-"
  manifold-3d>fflate: "-"
  manifold-3d>magic-string: "-"
