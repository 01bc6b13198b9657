import type { Mode, Pivot, Space } from '@manyhands/gizmo-core'
import { atLeast, type EntityId } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import type { WebGLRenderer } from 'three'
import { createStore, type StoreApi } from 'zustand'
import type { Ride } from '../camera/riding.ts'
import { CommandRegistry } from '../commands/registry.ts'
import { NearbyFixtures } from '../fixtures/fixtures.ts'
import { ModelLibrary } from '../models/model-library.ts'
import { Viewport } from '../viewport/viewport.ts'
import type { Visit } from '../visit/visit.ts'
import { Looks } from '../world/looks.ts'
import { World } from '../world/world.ts'
import { coalesced, type Subscribe, watchChanges } from './changes.ts'

/** What this tab is doing. None of it is in the document. */
export interface EditorState {
  /** In the order chosen: the last is the active one. */
  selection: ReadonlySet<EntityId>
  mode: Mode
  space: Space
  pivot: Pivot
  isOrthographic: boolean
  isFlying: boolean
  ride?: Ride
  /** Whether the viewport shows a checkpoint in place of the scene. */
  isPreviewing: boolean
  /** That checkpoint's scene, once it has arrived. */
  previewed?: Scene
  /** Whether a plain click or tap toggles, for those who have no Ctrl key. */
  addsToSelection: boolean
  /** The name of the pointer tool's state. */
  tool: 'idle' | 'pressing' | 'marquee' | 'measuring' | 'dragging' | 'placing-pivot' | 'commenting'
}

/** The parts that features share. It has no behaviour of its own, and lasts as long as the page. */
export interface Editor extends Visit {
  readonly state: StoreApi<EditorState>
  readonly commands: CommandRegistry
  readonly viewport: Viewport
  readonly models: ModelLibrary
  readonly world: World
  readonly fixtures: NearbyFixtures
  /** Tells of every change that a panel could show. The frames of a drag are not among them. */
  readonly subscribe: Subscribe
  /** The same, once for a run of changes: a script's thousand edits, or all that one click does. */
  readonly subscribeSettled: Subscribe
}

export function createEditor(visit: Visit, renderer: WebGLRenderer): Editor {
  const state = createStore<EditorState>(() => ({
    selection: new Set(),
    mode: 'move',
    space: 'world',
    pivot: 'median',
    isOrthographic: false,
    isFlying: false,
    isPreviewing: false,
    addsToSelection: false,
    tool: 'idle',
  }))
  const viewport = new Viewport(renderer)
  const models = new ModelLibrary(visit, renderer)
  const world = new World(visit.room, new Looks(visit.room.scene, models))
  const fixtures = new NearbyFixtures(world, viewport.rig)
  const subscribe = watchChanges(visit.room, state)
  const subscribeSettled = coalesced(subscribe)
  const commands = new CommandRegistry()
  return { ...visit, state, commands, viewport, models, world, fixtures, subscribe, subscribeSettled }
}

export const canEdit = ({ room, state }: Editor) =>
  atLeast(room.role, 'editor') && room.status !== 'closed' && !state.getState().isPreviewing
