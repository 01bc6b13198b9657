import { type Asset, ManyhandsError } from '@manyhands/protocol'
import type { Turn } from '../../../base/fair-queue.ts'
import type { AssetStore } from '../../../storage/asset-store.ts'
import type { Converter } from './jobs.ts'

export const noSuchModel = () => new ManyhandsError('not-found', 'This scene has no such model.')

/** The `Model` of one of the stored files of the turn's scene, as JSON text for `parseExact`. `shown` trims it. */
export function describeStored(
  { assets, converter }: { assets: AssetStore; converter: Converter },
  turn: Turn,
  { hash, name }: Pick<Asset, 'hash' | 'name'>,
  shown?: string[],
): Promise<string> {
  return converter(turn, async (run) => {
    const bytes = await assets.readWhole(turn.scene, hash)
    if (!bytes) throw noSuchModel()
    return (await run('describe', { bytes, name, hash, shown })).json
  })
}
