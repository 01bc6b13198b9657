import type { EntityId } from '@manyhands/protocol'
import { Box3, SkinnedMesh, Vector3 } from 'three'
import type { Renderable } from '../batching/renderable.ts'
import { addWorldBox } from '../geometry/surfaces.ts'
import type { Node } from './node.ts'
import { Octree } from './octree.ts'

const EVERYWHERE = new Box3(new Vector3().setScalar(-1e12), new Vector3().setScalar(1e12))
/** Gives a flat thing some thickness, so that rounding cannot slip a ray past it. */
const MARGIN = 1e-6

/** A few milliseconds' work. */
const UPDATED_AT_ONCE = 1000

/** Where every visible entity is. A change only marks its node, and the octree is updated at the next search. */
export class SpatialIndex {
  readonly #tree = new Octree<EntityId>()
  readonly #stale: Node[] = []
  #timer: ReturnType<typeof setTimeout> | undefined

  /** Takes note that a node has come, moved or gone. */
  touch(node: Node) {
    if (node.isIndexStale) return
    node.isIndexStale = true
    this.#stale.push(node)
  }

  search(passes: (worldBox: Box3) => boolean) {
    this.#update(this.#stale.length)
    return this.#tree.search(passes)
  }

  /**
   * Updates marked nodes in idle slices, so that the next search is quick. It stops after `count` nodes, because a drag
   * marks more all the time.
   */
  updateInBackground(count = this.#stale.length) {
    clearTimeout(this.#timer)
    if (Math.min(count, this.#stale.length) < UPDATED_AT_ONCE) return
    this.#timer = setTimeout(() => {
      this.#update(UPDATED_AT_ONCE)
      this.updateInBackground(count - UPDATED_AT_ONCE)
    })
  }

  /** Oldest first, since an entity that has gone and come back has had two nodes. */
  #update(count: number) {
    for (const node of this.#stale.splice(0, count)) {
      node.isIndexStale = false
      const box = node.entries && boxAround(node.renderable)
      if (box && !box.isEmpty()) this.#tree.set(node.id, box)
      else this.#tree.delete(node.id)
    }
  }
}

function boxAround(renderable: Renderable): Box3 {
  // A skin goes where its joints do, while its own entity stands still.
  if (renderable.objects.some((object) => object instanceof SkinnedMesh)) return EVERYWHERE
  return addWorldBox(new Box3(), renderable).expandByScalar(MARGIN)
}
