import type { EntityId } from '@manyhands/protocol'
import { createStore } from 'zustand'
import { OrderedRegistry } from './registries.ts'

/** For the hint bar: what each key or gesture does. */
export type Hints = Record<string, string>

/** One phase of what the pointer is doing in the viewport. It holds only that phase's data. */
export interface ToolState {
  readonly name: string
  /** Without them, the hint bar shows what it does at rest. */
  readonly hints?: Hints
  /** It was chosen by a command, and waits for a click. Escape or another tool puts it away. */
  readonly waitsForClick?: boolean
  /** It is dragging entities. */
  readonly isDrag?: boolean
  /** Overrides the user's choice of whether the selection's handles are drawn. */
  readonly showsHandles?: boolean
  /** While a state is exclusive, neither the camera nor the commands get any input. */
  readonly isExclusive?: boolean
  /** The one pointer that it follows. Without it, every pointer's events arrive. */
  readonly pointerId?: number
  cursor(): string
  onPress?(event: PointerEvent): void
  onMove?(event: PointerEvent): void
  onRelease?(event: PointerEvent): void
  onDoubleClick?(event: MouseEvent): void
  onLeave?(): void
  /** With this, an entity that is clicked in the tree is handed over, and not selected. */
  onChoose?(id: EntityId | undefined): void
  /** It has become the current state. */
  onEnter?(): void
  /** Another state is taking its place. */
  onExit?(): void
  /** Both presses and releases. */
  onKey?(event: KeyboardEvent): void
  /** The pointer was cancelled or taken away, or the window lost the focus. */
  onInterrupt?(): void
}

/** What the pointer does while no tool has been chosen and nothing is pressed. */
interface PointerTool extends Pick<ToolState, 'onMove' | 'onLeave' | 'onDoubleClick'> {
  /** A press is offered to the tools in this order. */
  order: number
  /** Says whether it took the press, which then goes to no other tool. */
  onPress?(event: PointerEvent): boolean
  cursor?(): string
}

/** A state machine for the pointer. At rest, it offers each event to the registered tools. */
export class PointerTools extends OrderedRegistry<PointerTool> {
  readonly #idle: ToolState = {
    name: 'idle',
    cursor: () => this.all.map((tool) => tool.cursor?.()).find(Boolean) ?? 'auto',
    onPress: (event) => this.all.some((tool) => tool.onPress?.(event)),
    onMove: (event) => {
      for (const tool of this.all) tool.onMove?.(event)
    },
    onLeave: () => {
      for (const tool of this.all) tool.onLeave?.()
    },
    onDoubleClick: (event) => {
      for (const tool of this.all) tool.onDoubleClick?.(event)
    },
  }
  readonly store = createStore<ToolState>(() => this.#idle)
  readonly #canvas: HTMLElement

  constructor(canvas: HTMLElement) {
    super()
    this.#canvas = canvas
  }

  get current() {
    return this.store.getState()
  }

  get isIdle() {
    return this.current === this.#idle
  }

  /** Whether a chosen tool is between clicks. */
  get isWaiting() {
    return Boolean(this.current.waitsForClick && !this.current.isExclusive)
  }

  enter(next: ToolState) {
    this.current.onExit?.()
    if (next.pointerId !== undefined) this.#canvas.setPointerCapture(next.pointerId)
    this.store.setState(next, true)
    next.onEnter?.()
  }

  /** Goes back to idle. */
  readonly rest = () => this.enter(this.#idle)

  /** Puts away a tool that is waiting for a click. Says whether it is idle now: a gesture is left to finish. */
  putAway(): boolean {
    if (this.isWaiting) this.rest()
    return this.isIdle
  }

  /** For a tool's command: takes the tool up, or puts it down if it is the current one. */
  toggle(tool: ToolState) {
    if (this.current.name === tool.name) this.rest()
    else if (this.putAway()) this.enter(tool)
  }
}

/** A hand shakes, and a finger more so. */
export function hasTravelled(press: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY) > (press.pointerType === 'mouse' ? 4 : 10)
}
