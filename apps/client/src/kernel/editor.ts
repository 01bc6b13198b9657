import { atLeast, type EntityId, type Failure, type Role } from '@manyhands/protocol'
import type { HttpClient, LiveRoom, OfflineStore } from '@manyhands/sdk/internal'
import type { WebGLRenderer } from 'three'
import { createStore, type StoreApi } from 'zustand'
import { ModelLibrary } from '../render/models/model-library.ts'
import { Viewport } from '../render/viewport/viewport.ts'
import { Renderables } from '../render/world/renderables.ts'
import { FULL_SIGHT, type Sight } from '../render/world/sight.ts'
import { World } from '../render/world/world.ts'
import { Changes, TOPICS, trackRoom } from './changes.ts'
import { CommandRegistry } from './commands.ts'
import { type CameraController, routeInput } from './input.ts'
import { docks, type Panel } from './panels.ts'
import { Placeables } from './placeables.ts'
import { PointerTools } from './pointer-tools.ts'
import { preferences } from './preferences.ts'
import { type InspectorSection, OrderedRegistry, type Overlay, type Picker } from './registries.ts'
import { refetchOnNews } from './server-queries.ts'
import { installShortcuts } from './shortcuts.ts'

/** One scene, opened with one token. */
export interface Connection {
  readonly sceneId: string
  readonly token: string
  readonly room: LiveRoom
  readonly http: HttpClient
  /** The same as `http`, unless a member or the admin has come by a link. It then has their own token. */
  readonly account: HttpClient
  readonly store: OfflineStore
}

/** The state of this tab that features share. None of it is in the document. */
interface EditorState {
  /** In the order chosen: the last is the active one. */
  selection: ReadonlySet<EntityId>
  /** Whether a plain click or tap toggles, for those who have no Ctrl key. */
  addsToSelection: boolean
  isOrthographic: boolean
  sight: Sight
  /** While walking, how far the camera is above the feet. */
  eyeHeight?: number | undefined
  /**
   * Set while the viewport shows something other than the scene as it is. Every edit is refused with it.
   * With `isOfPresent`, that is the present scene with changes laid over it, where comments and marks still belong.
   */
  readOnly?: Failure & { isOfPresent?: boolean }
}

/** The parts that features share, and the registries that they add to. It lasts as long as the page. */
export interface Editor extends Connection {
  readonly state: StoreApi<EditorState>
  readonly changes: Changes
  readonly viewport: Viewport
  readonly models: ModelLibrary
  readonly world: World
  readonly placeables: Placeables
  readonly commands: CommandRegistry
  readonly tools: PointerTools
  readonly cameraControllers: OrderedRegistry<CameraController>
  readonly pickers: OrderedRegistry<Picker>
  readonly panels: OrderedRegistry<Panel>
  readonly overlays: OrderedRegistry<Overlay>
  readonly inspectorSections: OrderedRegistry<InspectorSection>
}

export function createEditor(connection: Connection, renderer: WebGLRenderer): Editor {
  const { room } = connection
  const viewport = new Viewport(renderer)
  const models = new ModelLibrary(connection, renderer)
  const renderables = new Renderables(room.scene, models)
  models.onRenewed.add((hash) => renderables.renew(hash))
  const editor: Editor = {
    ...connection,
    state: createStore<EditorState>(() => ({
      selection: new Set(),
      addsToSelection: false,
      isOrthographic: false,
      sight: FULL_SIGHT,
    })),
    changes: new Changes(),
    viewport,
    models,
    world: new World(room, renderables),
    placeables: new Placeables(room.scene),
    commands: new CommandRegistry(),
    tools: new PointerTools(viewport.canvas),
    cameraControllers: new OrderedRegistry(),
    pickers: new OrderedRegistry(),
    panels: new OrderedRegistry(),
    overlays: new OrderedRegistry(),
    inspectorSections: new OrderedRegistry(),
  }
  const { changes } = editor
  room.watchPreviews()
  trackRoom(changes, room)
  refetchOnNews(room)
  editor.state.subscribe(({ sight }) => editor.world.see(sight))
  changes.track(editor.state, 'state')
  changes.track(editor.tools.store, 'tool')
  changes.track(preferences, 'preferences')
  changes.track(docks)
  changes.track(editor.placeables.chosen)
  changes.subscribe(TOPICS, viewport.invalidate)
  routeInput(viewport, editor.cameraControllers, editor.tools)
  installShortcuts(editor.commands)
  return editor
}

export const canEdit = (editor: Editor) => actsAs(editor, 'editor') && !editor.state.getState().readOnly

export function showsPast({ state }: Editor) {
  const { readOnly } = state.getState()
  return readOnly !== undefined && !readOnly.isOfPresent
}

/** Unlike `canEdit`, this still holds during a preview. */
export const actsAs = ({ room }: Editor, role: Role) => atLeast(room.role, role) && room.status !== 'closed'
