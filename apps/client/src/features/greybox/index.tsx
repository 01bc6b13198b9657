import { SHAPE_KINDS } from '@manyhands/protocol'
import { inTurn, isHole, scaleToSize, shapeOf, update } from '@manyhands/scene'
import { BrickWall, CircleDashed, DoorOpen, Eye, LandPlot, PencilRuler, Scaling, SquareDashed } from 'lucide-react'
import { CommandMenu } from '../../kernel/command-menus.tsx'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { KINDS } from '../../kernel/kinds.ts'
import { movableRoots } from '../../kernel/pins.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { CornerHandles } from './corners.tsx'
import { DrawOptions } from './draw-options.tsx'
import { floorTool, wallTool } from './draw-run.ts'
import { shapeTool } from './draw-shape.ts'
import { installHoles, makeHole } from './holes.ts'
import { DrawingMarks } from './marks.tsx'
import { ShapeSection } from './shape-section.tsx'
import { SizeMarks } from './size-marks.tsx'
import { type DrawnKind, greyboxSettings, pen } from './state.ts'

/** Drawing shapes, walls, floors and holes, and changing their measures. */
export function activate(editor: Editor) {
  installDrawing(editor)
  installShapeCommands(editor)
  installHoles(editor)
  editor.changes.track(pen)
  editor.changes.track(greyboxSettings)
  editor.inspectorSections.add({ order: 150, component: ShapeSection })
  editor.overlays.add(
    { slot: 'toolbar', order: 11, component: DrawMenu },
    { slot: 'banners', order: 61, component: DrawOptions },
    { slot: 'viewport', order: 11, component: DrawingMarks },
    { slot: 'viewport-controls', order: 1, component: SizeMarks },
    { slot: 'viewport-controls', order: 2, component: CornerHandles },
  )
}

function DrawMenu() {
  return (
    <div className="tool-group">
      <CommandMenu title="Draw" groups={['draw']}>
        <PencilRuler />
      </CommandMenu>
    </div>
  )
}

const DRAWN = SHAPE_KINDS.filter((kind) => kind !== 'prism')
/** The others make no sense as a doorway or a window. Any shape can still be turned into a hole. */
const HOLES: [kind: DrawnKind, title: string][] = [
  ['box', 'Hole'],
  ['arch', 'Arched hole'],
  ['cylinder', 'Round hole'],
]

function installDrawing(editor: Editor) {
  const { commands, tools } = editor
  const isEnabled = () => canEdit(editor)

  function drawing(kind: DrawnKind, isHole: boolean) {
    const isActive = () =>
      tools.current.name === 'drawing' && pen.getState().kind === kind && pen.getState().isHole === isHole
    function run() {
      if (isActive()) return tools.rest()
      if (!tools.putAway()) return
      pen.setState({ kind, isHole })
      tools.enter(shapeTool(editor))
    }
    return { isEnabled, isActive, run }
  }
  const running = (name: string, tool: typeof wallTool) => ({
    id: `draw.${name}`,
    isEnabled,
    isActive: () => tools.current.name === name,
    run: () => tools.toggle(tool(editor)),
  })

  commands.add(
    { ...running('walls', wallTool), title: 'Walls', icon: BrickWall, keys: ['V'] },
    { ...running('floor', floorTool), title: 'Floor', icon: LandPlot, keys: ['Shift+V'] },
    ...HOLES.map(([kind, title]) => ({
      id: `draw.${kind}-hole`,
      title,
      icon: kind === 'box' ? SquareDashed : kind === 'arch' ? DoorOpen : CircleDashed,
      ...(kind === 'box' && { keys: ['U'] }),
      ...drawing(kind, true),
    })),
    ...DRAWN.map((kind) => ({
      id: `draw.${kind}`,
      ...KINDS[kind],
      ...(kind === 'box' && { keys: ['D'] }),
      ...drawing(kind, false),
    })),
  )
}

function installShapeCommands(editor: Editor) {
  const { commands, room, state, world } = editor
  const shapes = () => [...state.getState().selection].filter((id) => shapeOf(room.scene, id))
  const areHoles = () => shapes().length > 0 && shapes().every((id) => isHole(room.scene, id))
  const isScaled = (id: string) =>
    shapeOf(room.scene, id) && room.scene.value('placements', id)?.scale.some((factor) => Math.abs(factor) !== 1)
  const scaled = () => (shapes().length > 0 ? shapes() : [...world.subtrees(state.getState().selection)]).some(isScaled)

  commands.add(
    {
      id: 'shape.hole',
      title: 'Hole or solid',
      icon: SquareDashed,
      keys: ['Shift+U'],
      isEnabled: () => canEdit(editor) && shapes().length > 0,
      run() {
        const fills = areHoles()
        const edits = shapes().flatMap((id) => (fills ? update(id, { shape: { hole: false } }) : makeHole(editor, id)))
        restructure(editor, inTurn('Edit', edits))
      },
    },
    {
      id: 'shape.scale-to-size',
      title: 'Turn scale into size',
      icon: Scaling,
      isEnabled: () => canEdit(editor) && scaled(),
      run() {
        const ids = movableRoots(editor)
        if (ids.length > 0) restructure(editor, scaleToSize(ids))
      },
    },
    {
      id: 'view.holes',
      title: 'Show holes',
      icon: Eye,
      isActive: () => greyboxSettings.getState().showsHoles,
      run: () => greyboxSettings.setState(({ showsHoles }) => ({ showsHoles: !showsHoles })),
    },
  )
}
