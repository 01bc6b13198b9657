import { Focus, Grid3x3 } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { frame } from '../../kernel/framing.ts'
import { takeCarriedView } from '../../kernel/switching.ts'

export function installViewCommands(editor: Editor) {
  const { commands, state, room, viewport } = editor
  const everything = () => room.scene.childrenOf(null)

  commands.add(
    {
      id: 'view.frame',
      title: 'Frame the selection, or all',
      icon: Focus,
      keys: ['F'],
      run() {
        const { selection } = state.getState()
        frame(editor, selection.size > 0 ? selection : everything())
      },
    },
    {
      id: 'view.orthographic',
      title: 'Orthographic view',
      icon: Grid3x3,
      keys: ['O'],
      isActive: () => state.getState().isOrthographic,
      run: () => state.setState(({ isOrthographic }) => ({ isOrthographic: !isOrthographic })),
    },
  )

  state.subscribe(({ isOrthographic }, before) => {
    if (isOrthographic !== before.isOrthographic) viewport.rig.setOrthographic(isOrthographic)
  })
  viewport.mounted.then(() => frameOnArrival(editor))
}

/** Models have no size until they load, so the scene is framed again then, unless the camera has been moved. */
async function frameOnArrival(editor: Editor) {
  const { room, viewport, models, state, sceneId } = editor
  const carried = takeCarriedView(sceneId)
  if (carried) {
    state.setState({ isOrthographic: carried.isOrthographic })
    return viewport.rig.jumpTo(carried.position, carried.target)
  }
  const frameAll = () => frame(editor, room.scene.childrenOf(null), { motion: 'jump', margin: 0.72, minRadius: 5 })
  frameAll()
  if (!models.isLoading) return
  const before = viewport.rig.camera.position.clone()
  await models.settled()
  if (viewport.rig.camera.position.distanceTo(before) < 1e-6) frameAll()
}
