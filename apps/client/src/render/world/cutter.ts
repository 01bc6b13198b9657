import { type Cutter, cutterOn } from '@manyhands/scene'
import scriptUrl from 'manifold-3d/manifold.js?url'
import wasmUrl from 'manifold-3d/manifold.wasm?url'

let attempts = 0

/** Downloads manifold. It may be asked again after a failure. */
export async function loadCutter(): Promise<Cutter> {
  // A browser never tries a failed `import()` of the same address again.
  const address = attempts++ === 0 ? scriptUrl : `${scriptUrl}?attempt=${attempts}`
  const { default: load }: typeof import('manifold-3d') = await import(/* @vite-ignore */ address)
  return cutterOn(await load({ locateFile: () => wasmUrl }))
}
