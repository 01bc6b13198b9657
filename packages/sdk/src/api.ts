import type { Bounds, Delta, Mat4, Pose } from '@manyhands/gizmo-core'
import type { Components, Entity, EntityId, Holder, Model, Reason, Result, Role } from '@manyhands/protocol'
import type { Command, ComponentSpec, Copied, Override, Problem, Selection } from '@manyhands/scene'

export interface ConnectOptions {
  /** Such as `http://127.0.0.1:4747`. */
  server: string
  scene: string
  /** A link's token, a member's or the admin's. */
  token: string
  /** Shown to others. A member is shown by their own name and colour instead. */
  name?: string
  /** Shown to others, such as `#ff8800`. */
  color?: string
}

/** The committed scene, without the trash. What it returns is the caller's to keep or change. */
export interface SceneReader {
  get(id: EntityId): Entity | undefined
  /** Depth first, in sibling order. */
  all(): Entity[]
  worldMatrix(id: EntityId): Mat4 | undefined
  /** The box along the world's axes around an entity and all that shows in it. None until its models are measured. */
  bounds(id: EntityId): Bounds | undefined
  /** The scene's own, such as its music. */
  components(): Components
  /** The team's own types, by name, as `defineComponent` takes them. */
  componentTypes(): Record<string, ComponentSpec>
  /** The scene's prefabs, placed or not. */
  prefabs(): { id: string; name: string }[]
  /** The roots of a prefab's instances, but for those that are parts of another prefab's. */
  instances(prefab: string): EntityId[]
  /** How an instance differs from its prefab. */
  overrides(root: EntityId): Override[]
}

/** A hold on some entities, whose every move the others see. */
export interface Grab {
  /** The server grants all the entities or none. Offline, a grab is granted at once, and judged on return. */
  readonly granted: Promise<Result>
  /** Settles when the grab is over: committed, cancelled, refused, or its lock taken away. */
  readonly ended: Promise<Result>
  /** The whole change since the grab, not since the last call. */
  move(delta: Delta): Result
  /** Writes the last move as one undo step. Before the grant, it waits for that or for my next edit. Gives `ended`. */
  commit(): Promise<Result>
  cancel(): void
}

/** A change of mine that the server did not take, or one to something that has been deleted. */
export interface Refused extends Reason {
  ids: EntityId[]
  /** Makes it again. It wins on the fields that it changed, and brings back what has been deleted. */
  retry(): Result
}

/** What I put in something that has been deleted. It is under the nearest living ancestor, where I saw it. */
export interface Kept {
  ids: EntityId[]
  message: string
}

/** Placements of a model that I made offline, whose file the server had deleted by the time that they came. */
export interface Lost {
  ids: EntityId[]
  message: string
}

/** `saved` means that every edit of mine is on the server's disk. `closed` is final. */
export type Status = 'saved' | 'saving' | 'offline' | 'closed'

export interface RoomEvents {
  /** Committed values changed, by anyone's hand. */
  change: { ids: EntityId[] }
  /** These entities were grabbed, dragged or let go. */
  drag: { ids: readonly EntityId[] }
  refused: Refused
  kept: Kept
  lost: Lost
  status: Status
}

/** The models that a scene can place. Each rejects with a `ManyhandsError` that names the cause. */
export interface Models {
  /**
   * Stores a .glb, a .gltf, or a .zip with one model in it. `placeModel` then puts it in, any number of times.
   * `sideFiles` are a .gltf's buffers and images, by their paths from it.
   */
  upload(fileName: string, bytes: Uint8Array, sideFiles?: Record<string, Uint8Array>): Promise<Model>
  /** The model of which an entity is the root or a part, to place again or to replace. */
  of(id: EntityId): Promise<Model>
  /** Resolves when the bounds of every placed model are known. They are, but for a moment after another person adds one. */
  measured(): Promise<void>
  /** The scene's models, placed or not, and then, for an editor, those of its libraries that it has yet to use. */
  list(): Promise<Model[]>
}

/** One connection to one scene. */
export interface Room {
  readonly scene: SceneReader
  readonly models: Models
  readonly role: Role
  readonly status: Status

  /** Several commands are one transaction and one undo step: if any fails, none is made. */
  run(commands: Command | readonly Command[]): Result
  undo(): Result
  redo(): Result
  /** Entities, with all that is inside them, as text for `paste`. A viewer may copy too. */
  copy(selection: Selection): Copied

  /** What would go wrong in the game, such as a broken reference. It asks the server about each placed model's file. */
  problems(): Promise<Problem[]>
  /** Until `closePrefab`, whatever my commands and drags change in this instance is its prefab's. */
  openPrefab(instance: EntityId): Result
  closePrefab(): void
  /** That instance, until it is closed, deleted or unpacked. */
  readonly openedPrefab: EntityId | undefined

  grab(ids: readonly EntityId[]): Grab
  /** The local pose on screen, live drags included. */
  shown(id: EntityId): Pose | undefined
  /** Who is dragging the entity, by itself or by an ancestor. */
  holder(id: EntityId): Holder | undefined
  /** For an owner: ends the locks that others have on the entity, its ancestors and its descendants. */
  breakLock(id: EntityId): Result

  /**
   * Resolves when each of my edits so far is on the server's disk, or has been reported as `refused`.
   * It waits through disconnects. It rejects on `close()`, on lost access, and at a `refused` or `lost` that nobody hears.
   */
  saved(): Promise<void>
  /** Returns the function that unsubscribes. */
  on<Event extends keyof RoomEvents>(event: Event, listener: (payload: RoomEvents[Event]) => void): () => void

  /** Goes offline until `reconnect()`. Editing goes on. */
  disconnect(): void
  /** Resolves once the scene has synced again. */
  reconnect(): Promise<void>
  close(): void
}
