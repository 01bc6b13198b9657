import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../bootstrap/root.js'
import { listInputs } from './list-inputs.ts'

const CLIENT = join(ROOT, 'apps/client')

/** Writes the editor page, and gives the path of each file that went into it. */
export async function buildClient(outDir: string): Promise<string[]> {
  const inputs = new Set<string>()
  // Vite keeps a NODE_ENV that it finds, and would ship React's development build.
  process.env.NODE_ENV = 'production'
  await build({
    root: CLIENT,
    logLevel: 'warn',
    build: {
      outDir,
      emptyOutDir: false,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
    plugins: [listInputs(inputs, CLIENT)],
    worker: { plugins: () => [listInputs(inputs, CLIENT)] },
  })
  return [...inputs]
}
