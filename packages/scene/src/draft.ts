import {
  describeIssue,
  type EntityId,
  type Failure,
  fail,
  type MapName,
  slotKey,
  VALUE_SCHEMAS,
  type Values,
} from '@manyhands/protocol'
import { generateKeyBetween } from 'fractional-indexing'
import type { Scene } from './scene.ts'
import { type Change, isSameValue } from './step.ts'
import type { Readable } from './tree.ts'

/** A scene with some writes pencilled in. Commands work on one, so that a batch that fails leaves no trace. */
export class Draft implements Readable {
  /** Set by the first write of a value that fails its schema. */
  failure: Failure | undefined
  readonly #scene: Scene
  readonly #changes = new Map<string, Change>()
  readonly #lastOrders = new Map<EntityId | null, string>()

  constructor(scene: Scene) {
    this.#scene = scene
  }

  get changes(): Change[] {
    return [...this.#changes.values()].filter(({ map, before, after }) => !isSameValue(map, before, after))
  }

  value<Map extends MapName>(map: Map, id: string) {
    const pencilled = this.#changes.get(slotKey({ map, id }))?.after as Values[Map] | undefined
    return pencilled ?? this.#scene.value(map, id)
  }

  /** Keeps a copy: an array that its owner changed later would differ on this replica alone. */
  set<Map extends MapName>(map: Map, id: string, value: Values[Map]) {
    const { data: after, error } = VALUE_SCHEMAS[map].safeParse(value)
    if (error) this.failure ??= fail('invalid', `Invalid ${map.replace(/(?<!ie)s$/, '')}: ${describeIssue(error)}.`)
    else this.#changes.set(slotKey({ map, id }), { map, id, before: this.#scene.value(map, id), after })
  }

  assetWithHash(hash: string): string | undefined {
    return [...this.#scene.ids('assets')].find((id) => this.value('assets', id)?.hash === hash)
  }

  /** Puts an entity after all its siblings. */
  orderLast(id: EntityId, parent: EntityId | null) {
    const order = orderAfter(this.#lastOrders.get(parent) ?? this.#scene.tree.lastOrder(parent))
    this.#lastOrders.set(parent, order)
    this.set('orders', id, order)
  }
}

function orderAfter(last: string): string {
  try {
    return generateKeyBetween(last || null, null)
  } catch {
    // A stock client may write an order that sorts well enough but is no fractional index.
    return `${last}V`
  }
}
