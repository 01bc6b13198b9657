import type { EntityId } from '@manyhands/protocol'
import { Box3, SkinnedMesh, Vector3 } from 'three'
import type { Look } from './look.ts'
import { Octree } from './octree.ts'
import { boxOf, surfacesOf } from './surfaces.ts'

const EVERYWHERE = new Box3(new Vector3().setScalar(-1e12), new Vector3().setScalar(1e12))
/** Gives a flat thing some thickness, so that rounding cannot slip a ray past it. */
const MARGIN = 1e-6

/** A few milliseconds' work. */
const FILED_AT_ONCE = 1000

const part = new Box3()

/** Where every shown entity is. Moves are only noted, and filed when someone next searches. */
export class LookIndex {
  readonly #tree = new Octree<EntityId>()
  readonly #unfiled = new Map<EntityId, Look>()
  #timer: ReturnType<typeof setTimeout> | undefined

  put(id: EntityId, look: Look) {
    this.#unfiled.set(id, look)
  }

  delete(id: EntityId) {
    this.#unfiled.delete(id)
    this.#tree.delete(id)
  }

  search(passes: (worldBox: Box3) => boolean) {
    this.#file(this.#unfiled.size)
    return this.#tree.search(passes)
  }

  /** Spares the next search a long backlog. It takes on only so many, or a drag could keep it going for ever. */
  fileInBackground(count = this.#unfiled.size) {
    clearTimeout(this.#timer)
    if (Math.min(count, this.#unfiled.size) < FILED_AT_ONCE) return
    this.#timer = setTimeout(() => {
      this.#file(FILED_AT_ONCE)
      this.fileInBackground(count - FILED_AT_ONCE)
    })
  }

  #file(count: number) {
    const left = this.#unfiled.size - count
    for (const [id, look] of this.#unfiled) {
      if (this.#unfiled.size <= left) return
      this.#unfiled.delete(id)
      const box = boxAround(look)
      if (box.isEmpty()) this.#tree.delete(id)
      else this.#tree.set(id, box)
    }
  }
}

function boxAround(look: Look): Box3 {
  // A skin goes where its joints do, while its own entity stands still.
  if (look.objects.some((object) => object instanceof SkinnedMesh)) return EVERYWHERE
  const box = new Box3()
  for (const surface of surfacesOf(look)) box.union(part.copy(boxOf(surface)).applyMatrix4(surface.matrix))
  return box.expandByScalar(MARGIN)
}
