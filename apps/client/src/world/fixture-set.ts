import type { Content, EntityId } from '@manyhands/protocol'
import type { Matrix4 } from 'three'
import type { Fixture } from '../fixtures/fixtures.ts'

/** The lights and cameras that are shown. */
export class FixtureSet {
  readonly all = new Map<EntityId, Fixture>()
  /** Goes up when one comes, goes or changes its settings, but not when it moves. */
  version = 0

  /** Takes any entity. */
  put(id: EntityId, content: Content, matrix: Matrix4) {
    if (content.kind !== 'light' && content.kind !== 'camera') return this.delete(id)
    if (this.all.get(id)?.content === content) return
    this.all.set(id, { id, content, matrix })
    this.version++
  }

  delete(id: EntityId) {
    if (this.all.delete(id)) this.version++
  }
}
