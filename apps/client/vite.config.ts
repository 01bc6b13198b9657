import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

const target = process.env.MANYHANDS_DEV_SERVER ?? 'http://127.0.0.1:4747'

export default defineConfig({
  // Every address is relative to the page's <base>, so one build works under any path.
  base: './',
  plugins: [react()],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy takes fonts and scripts only as files.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
  },
  server: {
    // Host is passed on as it is, because the server compares it with Origin.
    proxy: { '/api': { target }, '/sync': { target, ws: true } },
  },
})
