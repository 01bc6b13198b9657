import type { Bounds } from '@manyhands/gizmo-core'
import type { EntityId, Model } from '@manyhands/protocol'
import { versionOf } from './parts.ts'
import type { Readable } from './tree.ts'

/** The boxes around the meshes of the files that have been described here. A document holds no meshes. */
export class MeshBounds {
  /** By a file's hash, and then by a node's path. */
  readonly #files = new Map<string, Map<string, Bounds>>()

  learn({ hash, nodes }: Pick<Model, 'hash' | 'nodes'>) {
    if (this.#files.get(hash)?.size) return
    const boxes = nodes.flatMap(({ path, bounds }) =>
      bounds ? [[JSON.stringify(path), structuredClone(bounds)] as const] : [],
    )
    this.#files.set(hash, new Map(boxes))
  }

  knows(hash: string) {
    return this.#files.has(hash)
  }

  /** Around a part's own mesh, in its own space. */
  of(scene: Readable, id: EntityId): Bounds | undefined {
    const content = scene.value('contents', id)
    if (content?.kind !== 'part') return undefined
    return this.#files.get(versionOf(scene, id) ?? '')?.get(JSON.stringify(content.path))
  }
}
