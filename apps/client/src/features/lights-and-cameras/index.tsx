import { transform } from '@manyhands/scene'
import { ScanEye, SunDim, SwitchCamera } from 'lucide-react'
import { Quaternion } from 'three'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { movableRoots } from '../../kernel/pins.ts'
import { preferences } from '../../kernel/preferences.ts'
import { exposureFor } from '../../render/world/exposure.ts'
import { originOf, rigidMatrixOf } from '../../render/world/lights-and-cameras.ts'
import { SceneLights, shiningOf } from '../../render/world/scene-lights.ts'
import { follow, following } from '../camera-follow/follow.ts'
import { Icons, iconPicker } from './icons.tsx'
import { NearbyLightsAndCameras } from './nearby.ts'

/** Lights and cameras: their light, their icons, and the commands that aim them. */
export function activate(editor: Editor) {
  const { room, viewport, world } = editor
  const nearby = new NearbyLightsAndCameras(world, viewport.rig)
  installLighting(editor, nearby)
  room.scene.onChange(({ placements }) => {
    if ([...placements].some((id) => world.lightsAndCameras.all.has(id))) nearby.invalidate()
  })
  editor.overlays.add({ slot: 'scene-marks', order: 10, component: () => <Icons nearby={nearby} /> })
  editor.pickers.add(iconPicker(editor, nearby))
  installCommands(editor)
}

function installLighting({ viewport, world }: Editor, nearby: NearbyLightsAndCameras) {
  const lights = new SceneLights()
  world.batches.scene.add(lights)
  /** The exposure holds during a drag, so that a lamp that is brought nearer is seen to be brighter. */
  let metered: { nearby: unknown; exposure: number } | undefined
  world.onChange((dragged) => {
    if (!dragged) metered = undefined
  })
  viewport.addLayer('lighting', () => {
    const all = nearby.current()
    const shining = shiningOf(all)
    if (metered?.nearby !== all) {
      metered = { nearby: all, exposure: exposureFor(shining, (passes) => world.search(passes)) }
    }
    lights.show(shining, metered.exposure)
  })
}

function installCommands(editor: Editor) {
  const { commands, room, state, world } = editor

  /** The one selected entity, if it is of one of these kinds. */
  function selected(...kinds: string[]) {
    const { selection } = state.getState()
    const [id] = selection.size === 1 ? selection : []
    const content =
      id === undefined ? undefined : (world.renderableOf(id).lightOrCamera ?? room.scene.value('contents', id))
    return kinds.includes(content?.kind ?? '') ? id : undefined
  }

  commands.add(
    {
      id: 'view.through-camera',
      title: 'Look through the camera',
      icon: ScanEye,
      keys: ['0'],
      isEnabled: () => selected('camera') !== undefined,
      run() {
        const camera = selected('camera')
        const isThere = 'camera' in (following.getState().target ?? {})
        follow(camera === undefined || isThere ? undefined : { camera })
      },
    },
    {
      id: 'view.daylight',
      title: 'Default lighting',
      icon: SunDim,
      keys: ['Shift+L'],
      isActive: () => preferences.getState().hasDaylight,
      run: () => preferences.setState(({ hasDaylight }) => ({ hasDaylight: !hasDaylight })),
    },
    {
      id: 'arrange.to-view',
      title: 'Move the light or camera to my view',
      icon: SwitchCamera,
      keys: ['Mod+Shift+F'],
      isEnabled: () => canEdit(editor) && selected('camera', 'light') !== undefined,
      run: () => moveToView(editor),
    },
  )
}

function moveToView(editor: Editor) {
  const { world, viewport } = editor
  const [id] = movableRoots(editor)
  const matrix = id === undefined ? undefined : world.matrixOf(id)
  if (id === undefined || !matrix) return
  const unturn = new Quaternion().setFromRotationMatrix(rigidMatrixOf({ matrix })).invert()
  const rotation = viewport.rig.camera.quaternion.clone().multiply(unturn).toArray()
  const translation = viewport.rig.position.sub(originOf({ matrix })).toArray()
  report(runEdit(editor, transform(id, { translation, rotation })))
}
