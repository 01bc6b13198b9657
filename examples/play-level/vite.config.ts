import { defineConfig } from 'vite'

// The game asks its own address for the level, so the server need not allow another origin.
const target = process.env.MANYHANDS_SERVER ?? 'http://127.0.0.1:4747'

export default defineConfig({ server: { proxy: { '/api': { target, changeOrigin: true } } } })
