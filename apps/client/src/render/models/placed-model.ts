import type { EntityId, NodePath } from '@manyhands/protocol'
import { pathKey, type SceneView } from '@manyhands/scene'
import { InstancedMesh, type Matrix4, SkinnedMesh } from 'three'
import { Instance } from '../batching/instance.ts'
import type { Lease } from '../batching/pool.ts'
import { attachedTo, NO_RENDERABLE, type Renderable } from '../batching/renderable.ts'
import type { ModelFile } from './model-library.ts'
import { placeholder } from './placeholder.ts'
import { Rig, ROOT } from './rig.ts'
import type { Template } from './template.ts'

export interface PlacedModelHost {
  onStale(ids: readonly EntityId[]): void
  /** Models whose joints have moved. */
  readonly unposed: Set<PlacedModel>
}

/** One copy of a model in the scene: gives each of its parts the meshes of that part's node. */
export class PlacedModel {
  readonly #file: Lease<ModelFile>
  readonly #host: PlacedModelHost
  readonly #waiting = new Set<EntityId>()
  #rig: Rig | undefined

  constructor(file: Lease<ModelFile>, host: PlacedModelHost) {
    this.#file = file
    this.#host = host
    file.value.listeners.add(this.#onLoad)
  }

  /** An empty path is the model's root, which shows as a box until the file has loaded. */
  renderableOf(id: EntityId, path: NodePath, matrix: Matrix4, release: () => void): Renderable {
    const { state } = this.#file.value
    if (state.phase !== 'loaded') {
      this.#waiting.add(id)
      return { ...(path.length > 0 ? NO_RENDERABLE : placeholder(state.phase, matrix)), dispose: release }
    }

    const { template } = state
    const node = template.nodes.get(pathKey(path))
    const instances = node?.prototypes.map((prototype) => new Instance(prototype, matrix)) ?? []
    // Nearly all are this simple, and a scene may have a great many.
    if (!template.hasSkins && !node?.objects.length) {
      return { instances, objects: NO_RENDERABLE.objects, lightOrCamera: node?.lightOrCamera, dispose: release }
    }

    const objects = node?.objects.map((primitive) => attachedTo(matrix, primitive.clone(false))) ?? []
    const cleanUps = [release]
    const rig = this.#rigOf(template)
    if (rig && (node || path.length === 0)) cleanUps.push(rig.attach(id, node?.index ?? ROOT, matrix))

    for (const object of objects) {
      if (object instanceof InstancedMesh) cleanUps.push(() => object.dispose())
      if (object instanceof SkinnedMesh && rig && node?.joints) cleanUps.push(rig.bind(id, object, node.joints))
    }

    const onMove = rig && (() => void this.#host.unposed.add(this))
    const dispose = () => {
      for (const cleanUp of cleanUps) cleanUp()
      onMove?.()
    }
    return { instances, objects, lightOrCamera: node?.lightOrCamera, onMove, dispose }
  }

  poseSkins(scene: SceneView) {
    this.#rig?.pose(scene)
  }

  dispose() {
    this.#file.value.listeners.delete(this.#onLoad)
    this.#file.release()
  }

  #rigOf(template: Template) {
    if (template.hasSkins) this.#rig ??= new Rig(template)
    return this.#rig
  }

  readonly #onLoad = () => {
    this.#host.onStale([...this.#waiting])
    this.#waiting.clear()
  }
}
