import { type Asset, type EntityId, ManyhandsError, type Model } from '@manyhands/protocol'
import { assetOf } from '@manyhands/scene'
import type { Models } from '../api.ts'
import type { Session } from '../sync/session.ts'
import { type ListedAsset, listAssets } from './listed.ts'

const DESCRIBED_AT_ONCE = 4

export class RoomModels implements Models {
  readonly #session: Session
  #measuring: Promise<unknown> = Promise.resolve()

  constructor(session: Session) {
    this.#session = session
  }

  upload: Models['upload'] = (fileName, bytes, sideFiles = {}) => {
    const { http, scene } = this.#session.api
    const files = Object.entries({ [fileName]: bytes, ...sideFiles })
    return http.uploadModelFiles(
      scene,
      files.map(([path, content]) => ({ path, file: new Blob([content as Uint8Array<ArrayBuffer>]) })),
    )
  }

  of = async (id: EntityId) => {
    const asset = assetOf(this.#session.scene, id)
    if (!asset) throw new ManyhandsError('not-found', `There is no model or part ${JSON.stringify(id)} in the scene.`)
    return this.#modelOf(asset)
  }

  list = async () => {
    const assets = await listAssets(this.#session)
    const models: Model[] = []
    for (let at = 0; at < assets.length; at += DESCRIBED_AT_ONCE) {
      models.push(...(await Promise.all(assets.slice(at, at + DESCRIBED_AT_ONCE).map((each) => this.#modelOf(each)))))
    }
    return models
  }

  measured = () => {
    const done = this.#measuring.then(() => this.#measureAll())
    this.#measuring = done.catch(() => {})
    return done
  }

  /** Measures the placed models, and from now on each that anyone places. One that fails is tried with the next. */
  async keepMeasured() {
    const { scene } = this.#session
    const measure = () => this.measured().catch(() => {})
    const isPlacement = (id: EntityId) => scene.value('contents', id)?.kind === 'model'
    const isUnknown = (id: EntityId) => isPlacement(id) && !scene.meshBounds.knows(assetOf(scene, id)?.hash ?? '')
    scene.onChange(({ assets, contents }) => (assets.size > 0 || [...contents].some(isUnknown)) && measure())
    this.#session.on('synced', measure)
    await measure()
  }

  async describe(asset: Asset) {
    const { scene, api } = this.#session
    const model = await api.http.describeAsset(api.scene, asset)
    scene.meshBounds.learn(model)
    return model
  }

  /** The hashes of the placed models whose files are lost or damaged. */
  async lostFiles() {
    const lost = new Set<string>()
    for (const asset of this.#placed(() => true)) if (!(await this.#canDescribe(asset))) lost.add(asset.hash)
    return lost
  }

  /** Looking through the contents costs far less than making the index of references, which most scripts never need. */
  #placed(which: (asset: Asset) => boolean): Asset[] {
    const { scene } = this.#session
    const assetAt = (id: string) => scene.value('assets', id) ?? []
    if (![...scene.ids('assets')].flatMap(assetAt).some(which)) return []
    const placed = new Set<string>()
    for (const id of scene.ids('contents')) {
      const content = scene.value('contents', id)
      if (content?.kind === 'model') placed.add(content.asset)
    }
    return [...placed].flatMap(assetAt).filter(which)
  }

  #canDescribe(asset: Asset) {
    return this.describe(asset).then(
      () => true,
      (error) => (['not-found', 'bad-model'].includes(error.code) ? false : Promise.reject(error)),
    )
  }

  async #modelOf(listed: ListedAsset): Promise<Model> {
    const { asset, unit, category, borrowed } = listed
    return {
      ...(await this.describe(listed)),
      asset,
      unit,
      ...(category && { category }),
      ...(borrowed && { borrowed }),
    }
  }

  async #measureAll() {
    const { scene } = this.#session
    for (const asset of this.#placed(({ hash }) => !scene.meshBounds.knows(hash))) {
      if (this.#session.end) throw this.#session.end
      // A file that is lost or damaged has no meshes.
      if (!(await this.#canDescribe(asset))) scene.meshBounds.learn({ hash: asset.hash, nodes: [] })
    }
  }
}
