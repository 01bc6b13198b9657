import {
  ArrowDownToLine,
  ArrowUpToLine,
  Eraser,
  Grid2x2,
  Mountain,
  Pipette,
  RotateCcw,
  SprayCan,
  Stamp,
} from 'lucide-react'
import { MathUtils } from 'three'
import { CommandButton } from '../../kernel/command-controls.tsx'
import type { EditorCommand } from '../../kernel/commands.ts'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { openPanel } from '../../kernel/panels.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { selectedRoots } from '../../kernel/selection.ts'
import { useCanEdit } from '../../kernel/use-editor.ts'
import { toast } from '../../ui/toasts.ts'
import { LayingBar } from './bar.tsx'
import { keepInHand } from './loading.ts'
import { LayingMarks } from './marks.tsx'
import { type Action, inHand, RANGES, settings } from './state.ts'
import { layingOut, TOOL_NAME, turn } from './tool.ts'

/** Laying out the pieces that are chosen in the Models tab, with the stamp or the scatter brush. */
export function activate(editor: Editor) {
  const { tools, placeables, commands } = editor
  const isOn = () => tools.current.name === TOOL_NAME
  let lastChosen: readonly Placeable[] = []

  keepInHand(editor)
  editor.changes.track(settings)
  placeables.chosen.subscribe((items) => {
    if (items.length === 0) return isOn() && tools.rest()
    lastChosen = items
    if (isOn()) return
    if (canEdit(editor) && tools.putAway()) tools.enter(layingOut(editor))
    else placeables.choose([])
  })
  tools.store.subscribe((_, before) => {
    if (before.name !== TOOL_NAME) return
    placeables.choose([])
    settings.setState({ action: 'lay' })
  })
  editor.changes.subscribe(['state', 'status'], () => isOn() && !canEdit(editor) && tools.rest())

  /** It starts with the selected pieces, or else with those that it had last. */
  function takeUp(tool: 'stamp' | 'scatter') {
    const wasTool = settings.getState().tool === tool
    settings.setState({ tool: isOn() && wasTool ? 'stamp' : tool })
    if (isOn()) return wasTool && tool === 'stamp' && tools.rest()
    const selected = selectedRoots(editor).flatMap((id) => placeables.at(id)?.item ?? [])
    const keys = new Set((selected.length > 0 ? selected : lastChosen).map(({ key }) => key))
    const items = placeables.all().filter(({ key }) => keys.has(key))
    if (items.length > 0) return placeables.choose(items)
    openPanel(editor, 'models')
    toast({ tone: 'info', text: `Click a model’s card to ${tool} it. Ctrl + click chooses several.` })
  }
  const toolCommand = (tool: 'stamp' | 'scatter') => ({
    id: `tool.${tool}`,
    isEnabled: () => canEdit(editor),
    isActive: () => isOn() && settings.getState().tool === tool,
    run: () => takeUp(tool),
  })

  commands.add(
    { title: 'Stamp', icon: Stamp, keys: ['N'], ...toolCommand('stamp') },
    { title: 'Scatter', icon: SprayCan, keys: ['Shift+N'], ...toolCommand('scatter') },
    ...SETTING_COMMANDS.map((command) => ({ ...command, keyPriority: 15, isEnabled: isOn })),
  )
  editor.overlays.add(
    { slot: 'tool-rail', order: 10, component: StampButton },
    { slot: 'viewport', order: 12, component: LayingMarks },
    { slot: 'banners', order: 30, component: LayingBar },
  )
}

function StampButton() {
  return useCanEdit() && <CommandButton id="tool.stamp" />
}

const toggling = (name: 'halves' | 'leans') => ({
  isActive: () => settings.getState()[name],
  run: () => settings.setState((all) => ({ [name]: !all[name] })),
})

const doing = (action: Action) => ({
  isActive: () => settings.getState().action === action,
  run: () => settings.setState((all) => ({ action: all.action === action ? 'lay' : action })),
})

/** The grid by a storey, or the brush's size. */
function step(by: 1 | -1) {
  const { tool, height, radius } = settings.getState()
  const module = inHand.getState().current?.pieces[0].fit.module ?? 0
  if (tool === 'stamp') settings.setState({ height: Number((height + by * module).toFixed(4)) })
  else settings.setState({ radius: MathUtils.clamp(Number((radius * 1.25 ** by).toPrecision(2)), ...RANGES.radius) })
}

const SETTING_COMMANDS: EditorCommand[] = [
  { id: 'stamp.turn', title: 'Turn by 90°', icon: RotateCcw, keys: ['R'], run: turn },
  { id: 'stamp.halves', title: 'Half steps', icon: Grid2x2, keys: ['S'], ...toggling('halves') },
  { id: 'stamp.lean', title: 'Lean with the surface', icon: Mountain, ...toggling('leans') },
  { id: 'stamp.erase', title: 'Erase', icon: Eraser, ...doing('erase') },
  { id: 'stamp.pick', title: 'Take up a placed piece', icon: Pipette, ...doing('pick') },
  { id: 'stamp.raise', title: 'Higher grid or larger brush', icon: ArrowUpToLine, keys: [']'], run: () => step(1) },
  { id: 'stamp.lower', title: 'Lower grid or smaller brush', icon: ArrowDownToLine, keys: ['['], run: () => step(-1) },
]
