import type { EntityId } from '@manyhands/protocol'
import { Box3, SkinnedMesh, Vector3 } from 'three'
import type { Look } from './look.ts'
import type { Node } from './node.ts'
import { Octree } from './octree.ts'
import { addWorldBox } from './surfaces.ts'

const EVERYWHERE = new Box3(new Vector3().setScalar(-1e12), new Vector3().setScalar(1e12))
/** Gives a flat thing some thickness, so that rounding cannot slip a ray past it. */
const MARGIN = 1e-6

/** A few milliseconds' work. */
const FILED_AT_ONCE = 1000

/** Where every shown entity is. Changes are only noted, and filed when someone next searches. */
export class SpatialIndex {
  readonly #tree = new Octree<EntityId>()
  readonly #unfiled: Node[] = []
  #timer: ReturnType<typeof setTimeout> | undefined

  /** Takes note that a node has come, moved or gone. */
  touch(node: Node) {
    if (node.isUnfiled) return
    node.isUnfiled = true
    this.#unfiled.push(node)
  }

  search(passes: (worldBox: Box3) => boolean) {
    this.#file(this.#unfiled.length)
    return this.#tree.search(passes)
  }

  /** Spares the next search a long backlog. It takes on only so many, or a drag could keep it going for ever. */
  fileInBackground(count = this.#unfiled.length) {
    clearTimeout(this.#timer)
    if (Math.min(count, this.#unfiled.length) < FILED_AT_ONCE) return
    this.#timer = setTimeout(() => {
      this.#file(FILED_AT_ONCE)
      this.fileInBackground(count - FILED_AT_ONCE)
    })
  }

  /** Oldest first, since an entity that has gone and come back has had two nodes. */
  #file(count: number) {
    for (const node of this.#unfiled.splice(0, count)) {
      node.isUnfiled = false
      const box = node.seats && boxAround(node.look)
      if (box && !box.isEmpty()) this.#tree.set(node.id, box)
      else this.#tree.delete(node.id)
    }
  }
}

function boxAround(look: Look): Box3 {
  // A skin goes where its joints do, while its own entity stands still.
  if (look.objects.some((object) => object instanceof SkinnedMesh)) return EVERYWHERE
  return addWorldBox(new Box3(), look).expandByScalar(MARGIN)
}
