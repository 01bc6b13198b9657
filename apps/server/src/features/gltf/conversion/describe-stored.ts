import { type Asset, ManyhandsError } from '@manyhands/protocol'
import type { AssetStore } from '../../../storage/asset-store.ts'
import type { Converter } from './converter.ts'

export const noSuchModel = () => new ManyhandsError('not-found', 'This scene has no such model.')

/** The `Model` of one of a scene's stored files, as JSON text for `parseExact`. */
export async function describeStored(
  { assets, converter }: { assets: AssetStore; converter: Converter },
  scene: string,
  { hash, name }: Pick<Asset, 'hash' | 'name'>,
  cancelled?: AbortSignal,
): Promise<string> {
  const input = async () => {
    const bytes = await assets.readWhole(scene, hash)
    if (!bytes) throw noSuchModel()
    return { bytes, name, hash }
  }
  return (await converter.run('describe', input, cancelled)).json
}
