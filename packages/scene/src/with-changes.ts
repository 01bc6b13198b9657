import { bySlot, type Change, type MapName, type SlotMap, type Values } from '@manyhands/protocol'
import type { Readable } from './tree.ts'

/** Cheaper than a draft, where only values are read. */
export function withChanges(scene: Readable, changes: readonly Change[]): Readable {
  let written: SlotMap<Change> | undefined
  return {
    value<Map extends MapName>(map: Map, id: string) {
      written ??= bySlot(changes)
      const change = written.get({ map, id })
      return change ? (change.after as Values[Map] | undefined) : scene.value(map, id)
    },
  }
}
