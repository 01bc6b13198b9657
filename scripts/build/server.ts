import { copyFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ROOT } from '../bootstrap/root.js'
import { bundle } from './bundle.ts'
import { filesUnder } from './files.ts'

const SOURCES = join(ROOT, 'apps/server/src')

/** Writes cli.js, and each worker beside it. */
export async function buildServer(outdir: string): Promise<string[]> {
  const workers = filesUnder(SOURCES).filter((file) => file.endsWith('-worker.ts'))
  const twin = workers.find((file, index) => workers.findIndex((other) => basename(other) === basename(file)) < index)
  if (twin) throw new Error(`Two workers are named ${basename(twin)}, and dist/ can hold only one.`)

  // Manifold looks for this beside the script that it is bundled into.
  copyFileSync(join(SOURCES, '../node_modules/manifold-3d/manifold.wasm'), join(outdir, 'manifold.wasm'))

  const bundles = ['cli.ts', ...workers].map((entry) =>
    bundle(join(SOURCES, entry), join(outdir, `${basename(entry, '.ts')}.js`), {
      platform: 'node',
      // Its main file loads the rest in a way that no bundler can follow.
      resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
      transform: { target: 'node20.19' },
    }),
  )
  return (await Promise.all(bundles)).flat()
}
