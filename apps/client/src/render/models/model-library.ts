import { type Asset, ManyhandsError } from '@manyhands/protocol'
import { assetOf } from '@manyhands/scene'
import type { HttpClient, LiveRoom } from '@manyhands/sdk/internal'
import type { WebGLRenderer } from 'three'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { type Lease, Pool } from '../batching/pool.ts'
// Not on demand: a browser never tries a failed `import()` again, so one lost download would stop every model.
import { loadTemplate } from './load-template.ts'
import { watchReturningNodes } from './returning-nodes.ts'
import type { Template } from './template.ts'

type Loading = { phase: 'loading' } | { phase: 'loaded'; template: Template } | { phase: 'failed'; reason: string }
export type Outcome = Exclude<Loading, { phase: 'loading' }>

/** One model's bytes, on their way to being a template. */
export class ModelFile {
  state: Loading = { phase: 'loading' }
  /** Called when it has loaded, or has failed to. */
  readonly listeners = new Set<() => void>()
  onDispose: () => void = () => {}
  #isDisposed = false

  get isWanted() {
    return !this.#isDisposed
  }

  async outcome(): Promise<Outcome> {
    while (this.state.phase === 'loading') await new Promise<void>((resolve) => this.listeners.add(resolve))
    return this.state
  }

  settle(outcome: Outcome) {
    this.state = outcome
    if (this.#isDisposed) return this.dispose()
    for (const listener of this.listeners) listener()
  }

  dispose() {
    this.#isDisposed = true
    this.onDispose()
    if (this.state.phase === 'loaded') this.state.template.dispose()
  }
}

/** Where a scene's model files come from. */
interface ModelSource {
  readonly sceneId: string
  readonly room: LiveRoom
  readonly http: HttpClient
}

const RETRY_MS = 3_000

/** Loads each model once, however often it is placed, and frees it when its last copy goes. */
export class ModelLibrary {
  /** Called with each model that has loaded. */
  readonly onLoaded = new Set<(asset: Asset) => void>()
  readonly onFailed = new Set<() => void>()
  /** Called with the hash of a file that has to be leased again. */
  readonly onRenewed = new Set<(hash: string) => void>()
  readonly #source: ModelSource
  readonly #renderer: WebGLRenderer
  readonly #files = new Pool<ModelFile>()
  /** By hash, the latest that was asked for. */
  readonly #latest = new Map<string, ModelFile>()
  readonly #renewals = new Map<string, number>()
  readonly #loads = new Set<Promise<void>>()

  constructor(source: ModelSource, renderer: WebGLRenderer) {
    this.#source = source
    this.#renderer = renderer
    const { scene, seesHistory } = source.room
    if (!seesHistory) watchReturningNodes(scene, (hash) => this.#renew(hash))
    // Importing a lost file again mends it, and places another copy.
    scene.onChange(({ contents }, { isPreview }) => {
      for (const id of isPreview ? [] : contents) {
        const hash = scene.value('contents', id)?.kind === 'model' && assetOf(scene, id)?.hash
        if (hash && this.#latest.get(hash)?.state.phase === 'failed') this.#renew(hash)
      }
    })
  }

  get isLoading() {
    return this.#loads.size > 0
  }

  /** When each model that has been asked for has loaded, or has failed to. */
  async settled() {
    await Promise.all(this.#loads)
  }

  /** The hashes of those in use that could not be loaded. */
  failedFiles() {
    return new Set([...this.#latest].flatMap(([hash, { state }]) => (state.phase === 'failed' ? hash : [])))
  }

  /** Two leases share a file if this is the same. */
  keyOf({ hash }: Asset) {
    return `${hash}/${this.#renewals.get(hash) ?? 0}`
  }

  lease(asset: Asset): Lease<ModelFile> {
    return this.#files.lease(this.keyOf(asset), () => {
      const file = new ModelFile()
      this.#latest.set(asset.hash, file)
      file.onDispose = () => this.#latest.get(asset.hash) === file && this.#latest.delete(asset.hash)
      this.#start(asset, file)
      return file
    })
  }

  #renew(hash: string) {
    if (!this.#latest.delete(hash)) return
    this.#renewals.set(hash, (this.#renewals.get(hash) ?? 0) + 1)
    for (const listener of this.onRenewed) listener(hash)
  }

  #start(asset: Asset, file: ModelFile) {
    const load = this.#load(asset, file).finally(() => this.#loads.delete(load))
    this.#loads.add(load)
  }

  async #load(asset: Asset, file: ModelFile) {
    const { http, sceneId, room } = this.#source
    if (!file.isWanted || room.status === 'closed') return
    try {
      const glb = await http.downloadAsset(sceneId, asset.hash)
      const template = await loadTemplate(glb, this.#renderer)
      file.settle({ phase: 'loaded', template })
      for (const listener of this.onLoaded) listener(asset)
      if (template.unreadTextures === 0) return
      const details = [`This browser cannot decode the images of ${template.unreadTextures} of them.`]
      toast({ tone: 'problem', text: `“${asset.name}” is drawn without some textures.`, details })
    } catch (error) {
      const isPassing =
        error instanceof ManyhandsError && ['unreachable', 'unavailable', 'too-fast'].includes(error.code)
      if (isPassing) return void setTimeout(() => this.#start(asset, file), RETRY_MS)
      const reason = messageOf(error)
      file.settle({ phase: 'failed', reason })
      for (const listener of this.onFailed) listener()
      toast({ tone: 'problem', text: `“${asset.name}” cannot be drawn, and shows as a red box.`, details: [reason] })
    }
  }
}
