import { defineConfig } from 'vite'

// tsconfig.json points `manyhands/gizmo` at its source, so the example runs without a build.
export default defineConfig({ resolve: { tsconfigPaths: true } })
