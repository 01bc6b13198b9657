import type { LucideIcon } from 'lucide-react'

/** Something that the user can ask for. Keys, buttons and menus are all made from these. */
export interface EditorCommand {
  /** Such as `edit.undo`. What is before the dot is its group. */
  id: string
  title: string
  icon: LucideIcon
  /** Such as `Mod+Shift+Z`, where `Mod` is Ctrl or, on a Mac, Cmd. The first is the one shown. */
  keys?: string[]
  /** Of the enabled commands that share a key, the one with the highest priority runs. The default is 0. */
  keyPriority?: number
  /** Its place in its group's menu. The default is 0, and equals stay in the order in which they were added. */
  order?: number
  /** Whether a key that is held down runs it again and again. */
  repeats?: boolean
  isEnabled?(): boolean
  /** For a toggle, or one of several choices. */
  isActive?(): boolean
  run(): void
}

export const isEnabled = (command: EditorCommand) => command.isEnabled?.() ?? true

export const groupOf = ({ id }: EditorCommand) => id.slice(0, id.indexOf('.'))

const priorityOf = ({ keyPriority = 0 }: EditorCommand) => keyPriority

export class CommandRegistry {
  readonly #byId = new Map<string, EditorCommand>()
  readonly #offers = new Map<string, readonly EditorCommand[]>()
  /** Each can still be looked up, since a menu that is open may be showing it. */
  readonly #withdrawn = new WeakSet<EditorCommand>()

  add(...commands: EditorCommand[]) {
    for (const command of commands) {
      if (this.#byId.has(command.id)) throw new Error(`There is already a command ${command.id}`)
      const rival = command.keys
        ?.flatMap((chord) => this.boundTo(chord))
        .find((other) => priorityOf(other) === priorityOf(command))
      if (rival) throw new Error(`${command.id} and ${rival.id} share a key, so one of them needs a keyPriority`)
      this.#byId.set(command.id, command)
    }
  }

  /** For commands that come and go with the scene's data. They take the place of the last that had this name. */
  offer(name: string, commands: readonly EditorCommand[]) {
    for (const former of this.#offers.get(name) ?? []) this.#withdrawn.add(former)
    this.#offers.set(name, commands)
    for (const command of commands) {
      this.#byId.delete(command.id)
      this.#byId.set(command.id, command)
    }
  }

  get(id: string): EditorCommand {
    const command = this.#byId.get(id)
    if (!command) throw new Error(`There is no command ${id}`)
    return command
  }

  all(): EditorCommand[] {
    return [...this.#byId.values()].filter((command) => !this.#withdrawn.has(command))
  }

  group(name: string): EditorCommand[] {
    return this.all()
      .filter((command) => groupOf(command) === name)
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
  }

  /** The commands that have a key, the highest priority first. */
  boundTo(chord: string): EditorCommand[] {
    return this.all()
      .filter(({ keys }) => keys?.includes(chord))
      .sort((a, b) => priorityOf(b) - priorityOf(a))
  }
}
