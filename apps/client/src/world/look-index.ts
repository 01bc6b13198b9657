import type { EntityId } from '@manyhands/protocol'
import { Box3, SkinnedMesh, Vector3 } from 'three'
import type { Look } from './look.ts'
import { Octree } from './octree.ts'
import { boxOf, surfacesOf } from './surfaces.ts'

const EVERYWHERE = new Box3(new Vector3().setScalar(-1e12), new Vector3().setScalar(1e12))
/** Gives a flat thing some thickness, so that rounding cannot slip a ray past it. */
const MARGIN = 1e-6

const part = new Box3()

/** Where every shown entity is. Moves are only noted, and filed when someone next searches. */
export class LookIndex {
  readonly #tree = new Octree<EntityId>()
  readonly #unfiled = new Map<EntityId, Look>()

  put(id: EntityId, look: Look) {
    this.#unfiled.set(id, look)
  }

  delete(id: EntityId) {
    this.#unfiled.delete(id)
    this.#tree.delete(id)
  }

  search(passes: (worldBox: Box3) => boolean) {
    for (const [id, look] of this.#unfiled) {
      const box = boxAround(look)
      if (box.isEmpty()) this.#tree.delete(id)
      else this.#tree.set(id, box)
    }
    this.#unfiled.clear()
    return this.#tree.search(passes)
  }
}

function boxAround(look: Look): Box3 {
  // A skin goes where its joints do, while its own entity stands still.
  if (look.objects.some((object) => object instanceof SkinnedMesh)) return EVERYWHERE
  const box = new Box3()
  for (const surface of surfacesOf(look)) box.union(part.copy(boxOf(surface)).applyMatrix4(surface.matrix))
  return box.expandByScalar(MARGIN)
}
