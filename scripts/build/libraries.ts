import { join } from 'node:path'
import type { Plugin } from 'rolldown'
import { bundle } from './bundle.ts'

/** The source of each entry that the package exports. */
export const LIBRARIES = {
  sdk: 'packages/sdk/src/index.ts',
  gizmo: 'packages/gizmo-core/src/index.ts',
}

const YJS_MARK = "'__ $YJS$ __'"

/**
 * Yjs marks the global object, and logs an error if a second copy finds the mark, since objects of two copies do not
 * mix. Ours never leave the SDK, so it gets a mark of its own, and a program is free to import Yjs as well.
 */
const privateYjs: Plugin = {
  name: 'private-yjs',
  transform: {
    filter: { id: /[\\/]yjs\.mjs$/ },
    handler(source) {
      if (!source.includes(YJS_MARK)) throw new Error(`Yjs no longer marks the global object with ${YJS_MARK}.`)
      return source.replace(YJS_MARK, "Symbol('Yjs in manyhands/sdk')")
    },
  },
}

/** Writes each library as one file, for Node and the browser alike. */
export async function buildLibraries(outdir: string): Promise<string[]> {
  const bundles = Object.entries(LIBRARIES).map(([name, entry]) =>
    bundle(entry, join(outdir, `${name}.js`), {
      // The browser variants of our dependencies use only what Node has too; the Node variants import `node:` modules.
      platform: 'browser',
      transform: { target: 'es2022' },
      plugins: [privateYjs],
    }),
  )
  return (await Promise.all(bundles)).flat()
}
