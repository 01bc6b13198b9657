import { defineConfig } from 'vitest/config'

// These need `blender`, which .ci/blender installs.
export default defineConfig({ test: { include: ['tests/blender/*.test.ts'], testTimeout: 300_000 } })
