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

  // Manifold and Draco look for these beside the script that they are bundled into.
  for (const wasm of ['manifold-3d/manifold.wasm', 'draco3dgltf/draco_decoder_gltf.wasm']) {
    copyFileSync(join(SOURCES, '../node_modules', wasm), join(outdir, basename(wasm)))
  }

  const bundles = ['cli.ts', ...workers].map((entry) =>
    bundle(join(SOURCES, entry), join(outdir, `${basename(entry, '.ts')}.js`), {
      platform: 'node',
      // Its main file loads the rest in a way that no bundler can follow.
      resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
      transform: { target: 'node20.19', define: { __dirname: 'import.meta.dirname' } },
    }),
  )
  return (await Promise.all(bundles)).flat()
}
