import type { Pixel } from '@manyhands/gizmo-core'
import type { EntityId } from '@manyhands/protocol'
import type { ComponentType } from 'react'
import type { Box2 } from 'three'

/** Holds what features add in ascending `order`, whichever feature is activated first. */
export class OrderedRegistry<Item extends { order: number }> {
  readonly #items: Item[] = []

  add(...items: Item[]) {
    this.#items.push(...items)
    this.#items.sort((a, b) => a.order - b.order)
  }

  get all(): readonly Item[] {
    return this.#items
  }
}

/** A place on the page that features can put things in. */
export type Slot =
  /** Over the canvas, for marks on the present scene. Screen readers skip them, and a preview hides them. */
  | 'scene-marks'
  /** Over the canvas. The pointer passes through, except where a style says otherwise. */
  | 'viewport'
  /** Over the canvas, and takes the pointer. What is not positioned lines up along the bottom edge. */
  | 'viewport-controls'
  /** The toolbar's groups of editing tools, which only editors see. */
  | 'toolbar'
  /** The toolbar's last group, which everyone sees. */
  | 'tool-rail'
  /** Under the toolbar. */
  | 'banners'
  /** In the top bar: after the scene's name, before the panel buttons, and at its end. */
  | 'top-status'
  | 'top-people'
  | 'top-actions'
  /** For dialogs, menus and whatever else covers the page. */
  | 'page'

export interface Overlay {
  slot: Slot
  /** Within the slot. Where they overlap, a later one lies on top. */
  order: number
  component: ComponentType
}

/** What the inspector is showing. */
export interface Subject {
  ids: readonly EntityId[]
  isReadOnly: boolean
}

export interface InspectorSection {
  /** No two sections have the same. */
  order: number
  /** It renders nothing for a selection that it has nothing to say about. */
  component: ComponentType<Subject>
  /** It is about the scene itself, and shows while nothing is selected. */
  isForScene?: true
}

/** Finds entities that have a mark on screen but no mesh, such as lights. Marks are asked before meshes are. */
export interface Picker {
  order: number
  entityAt(pixel: Pixel): EntityId | undefined
  /** The rectangle is in the viewport's pixels. */
  entitiesWithin(rectangle: Box2): EntityId[]
}
