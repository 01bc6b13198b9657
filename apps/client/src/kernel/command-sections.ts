import { type CommandRegistry, type EditorCommand, groupOf } from './commands.ts'

/** Where each group of commands is listed. A group that is not here gets a section of its own. */
const SECTIONS: Record<string, string[]> = {
  File: ['scene', 'branch', 'component', 'import', 'export'],
  Edit: ['edit', 'entity', 'shape'],
  Add: ['add', 'gameplay'],
  Draw: ['draw'],
  Model: ['model'],
  Prefab: ['prefab'],
  Select: ['select'],
  Arrange: ['arrange', 'align', 'distribute', 'mirror', 'nudge'],
  Tools: ['mode', 'tool', 'stamp', 'gizmo', 'space', 'pivot'],
  View: ['view', 'camera', 'panel', 'dock'],
  Review: ['comment', 'thread', 'history', 'compare', 'checkpoint'],
}

/** Groups whose titles say too little outside their own menu. */
const PREFIXES: Record<string, string> = {
  add: 'Add',
  gameplay: 'Add',
  draw: 'Draw',
  space: 'Space',
  pivot: 'Pivot',
  panel: 'Show',
  stamp: 'Stamp',
  prefab: 'Prefab',
}

export interface Section {
  title: string
  groups: string[]
}

export function sectionsOf(commands: CommandRegistry): Section[] {
  const unlisted = new Set(commands.all().map(groupOf))
  const listed = Object.entries(SECTIONS).map(([title, groups]) => ({
    title,
    groups: groups.filter((group) => unlisted.delete(group)),
  }))
  const others = [...unlisted]
    .sort((a, b) => Number(a === 'help') - Number(b === 'help'))
    .map((group) => ({ title: group.charAt(0).toUpperCase() + group.slice(1), groups: [group] }))
  return [...listed, ...others].filter(({ groups }) => groups.length > 0)
}

export const commandsIn = (commands: CommandRegistry, { groups }: Section) =>
  groups.flatMap((group) => commands.group(group))

/** A title that stands by itself, such as “Pivot: Median”. */
export function fullTitleOf(command: EditorCommand): string {
  const prefix = PREFIXES[groupOf(command)]
  return prefix ? `${prefix}: ${command.title}` : command.title
}
