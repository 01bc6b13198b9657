import { Footprints, PersonStanding } from 'lucide-react'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { select } from '../../kernel/selection.ts'
import { spotInView, spotUnder } from '../../kernel/spots.ts'
import { rayOfMenu } from '../menus/open-menu.ts'
import { walkController } from './controller.ts'
import { addFigure } from './figure.ts'
import { startWalking, takeMouse, walking } from './session.ts'
import { WalkBar } from './walk-bar.tsx'
import { showWalkers } from './walkers.ts'

/** Judging a level from the player's eyes. It changes nothing, so anyone who can see the scene can walk it. */
export function activate(editor: Editor) {
  const { commands, viewport, tools } = editor
  let pointer: PointerEvent | undefined
  addEventListener('pointermove', (event) => (pointer = event), { capture: true })

  function toggle() {
    const { session } = walking.getState()
    if (session) return session.end('return')
    if (!tools.putAway()) return
    startWalking(editor, (pointer && spotUnder(editor, pointer)) ?? spotInView(editor))
    if (pointer?.pointerType !== 'touch') takeMouse(editor)
  }

  function placeFigure() {
    const facingMe = viewport.rig.controls.azimuthAngle + Math.PI
    const result = runEdit(editor, addFigure(spotInView(editor, rayOfMenu()), facingMe))
    if (report(result)) select(editor, result.ids)
  }

  commands.add(
    {
      id: 'view.walk',
      title: 'Walk',
      icon: Footprints,
      keys: ['Shift+W'],
      isActive: () => walking.getState().session !== undefined,
      run: toggle,
    },
    {
      id: 'add.figure',
      title: 'Figure for scale',
      icon: PersonStanding,
      order: 1,
      isEnabled: () => canEdit(editor),
      run: placeFigure,
    },
  )
  editor.changes.track(walking)
  editor.cameraControllers.add(walkController(editor))
  editor.overlays.add(
    { slot: 'tool-rail', order: 30, component: () => <CommandButton id="view.walk" /> },
    { slot: 'banners', order: 35, component: WalkBar },
  )
  showWalkers(editor)
}
