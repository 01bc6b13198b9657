import type { Mode, Pivot, Space } from '@manyhands/gizmo-core'
import {
  Axis3d,
  CircleDot,
  Eye,
  Globe,
  Grip,
  LocateFixed,
  Magnet,
  Move,
  Network,
  Orbit,
  RotateCw,
  Scaling,
  SquareDot,
  Target,
  VectorSquare,
} from 'lucide-react'
import type { EditorCommand } from '../../kernel/commands.ts'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { preferences } from '../../kernel/preferences.ts'
import { gizmoSettings } from './gizmo-settings.ts'
import { placingPivot } from './placing-pivot.ts'

type Choices<Value extends string> = Record<Value, Pick<EditorCommand, 'title' | 'icon' | 'keys'>>

const MODES: Choices<Mode> = {
  move: { title: 'Move', icon: Move, keys: ['W', '1'] },
  rotate: { title: 'Rotate', icon: RotateCw, keys: ['E', '2'] },
  scale: { title: 'Scale', icon: Scaling, keys: ['R', '3'] },
  bounds: { title: 'Resize by a face', icon: VectorSquare, keys: ['T', '4'] },
  all: { title: 'Move, rotate and scale', icon: Orbit, keys: ['Y', '5'] },
}

const SPACES: Choices<Space> = {
  world: { title: 'World', icon: Globe },
  local: { title: 'Local', icon: Axis3d },
  parent: { title: 'Parent', icon: Network },
  view: { title: 'View', icon: Eye },
}

const PIVOTS: Choices<Extract<Pivot, string>> = {
  median: { title: 'Median', icon: CircleDot },
  bounds: { title: 'Bounds centre', icon: SquareDot },
  active: { title: 'Last selected', icon: Target },
  individual: { title: 'Own origins', icon: Grip },
}

export function installGizmoCommands(editor: Editor) {
  const { commands, tools } = editor
  const isEnabled = () => canEdit(editor)
  commands.add({
    id: 'pivot.placed',
    title: 'Placed point',
    icon: LocateFixed,
    keys: ['P'],
    isEnabled,
    isActive: () => typeof gizmoSettings.getState().pivot !== 'string',
    run: () => tools.putAway() && tools.enter(placingPivot(editor)),
  })

  for (const [field, choices] of [
    ['mode', MODES],
    ['space', SPACES],
    ['pivot', PIVOTS],
  ] as const) {
    for (const [value, face] of Object.entries(choices)) {
      const isActive = () => gizmoSettings.getState()[field] === value
      commands.add({
        id: `${field}.${value}`,
        ...face,
        isEnabled,
        isActive,
        run() {
          if (field !== 'space') tools.putAway()
          gizmoSettings.setState({ [field]: value })
        },
      })
    }
  }

  commands.add(
    {
      id: 'gizmo.flip-space',
      title: 'Switch between world and local',
      icon: Axis3d,
      keys: ['X'],
      isEnabled,
      run: () => gizmoSettings.setState(({ space }) => ({ space: space === 'world' ? 'local' : 'world' })),
    },
    {
      id: 'gizmo.snap',
      title: 'Snap',
      icon: Magnet,
      keys: ['S'],
      isEnabled,
      isActive: () => preferences.getState().snaps,
      run: () => preferences.setState(({ snaps }) => ({ snaps: !snaps })),
    },
  )
}
