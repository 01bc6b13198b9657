import { type Asset, type Borrowed, type Library, ManyhandsError } from '@manyhands/protocol'
import { Copier, hasCard, LibraryIndex, type SceneView } from '@manyhands/scene'
import type { Session } from '../sync/session.ts'

/** `asset` is the id that it has in the scene, or will have. */
export type ListedAsset = Asset & { asset: string; borrowed?: Borrowed }

/** The scene's own by name, and then those of its libraries that it has yet to use. */
export async function listAssets({ scene, api }: Session): Promise<ListedAsset[]> {
  const { libraries } = await api.http.listLibraries(api.scene).catch(noneForViewers)
  const own = [...scene.ids('assets')].flatMap((asset) => {
    const value = scene.value('assets', asset)
    return value && hasCard(scene, { map: 'assets', id: asset }) ? { ...value, asset } : []
  })
  const held = new Set(own.map(({ asset }) => asset))
  const offered = libraries.map((library) => assetsOf(scene, library).filter(({ asset }) => !held.has(asset)))
  return [own, ...offered].flatMap((all) => all.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })))
}

function assetsOf(scene: SceneView, library: Library): ListedAsset[] {
  const index = new LibraryIndex(library)
  const copier = new Copier(scene, index)
  return index.items
    .filter(({ map }) => map === 'assets')
    .map((item) => ({ ...(item.value as Asset), asset: copier.slotHere(item).id, borrowed: index.borrowed(item) }))
}

function noneForViewers(error: unknown) {
  if (error instanceof ManyhandsError && error.code === 'forbidden') return { libraries: [] }
  throw error
}
