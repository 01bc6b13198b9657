import type { EntityId } from '@manyhands/protocol'
import { CircleStop } from 'lucide-react'
import { shallow } from 'zustand/shallow'
import type { Editor } from '../editor/editor.ts'
import { viewpointOfCamera } from '../fixtures/camera-entities.ts'

/** What carries my camera along: a person whom I follow, or a camera entity that I look through. */
export type Ride = { person: number } | { camera: EntityId }

export const ride = ({ state }: Editor, next: Ride | undefined) => state.setState({ ride: next })

/** Takes the view to where a person is looking from. */
export function goTo({ room, state, viewport }: Editor, person: number) {
  const gaze = room.gazes.of(person)
  if (!gaze) return
  const isOrthographic = gaze.orthoHeight !== undefined
  if (isOrthographic !== state.getState().isOrthographic) state.setState({ isOrthographic })
  viewport.rig.carryTo(gaze, 'glide')
}

/** A ride ends when I move the camera myself, press Esc, or what I ride is gone. */
export function installRiding(editor: Editor) {
  const { commands, room, state, viewport, world } = editor
  const { rig } = viewport
  const current = () => state.getState().ride
  const alight = () => current() && ride(editor, undefined)

  function keepUp() {
    const carrier = current()
    if (!carrier) return
    if ('person' in carrier) {
      return room.people.others.some(({ id }) => id === carrier.person) ? goTo(editor, carrier.person) : alight()
    }
    const viewpoint = viewpointOfCamera(editor, carrier.camera)
    if (viewpoint) rig.carryTo(viewpoint, 'jump')
    else alight()
  }

  commands.add({
    id: 'view.stop-following',
    title: 'Stop following',
    icon: CircleStop,
    keys: ['Escape'],
    isEnabled: () => current() !== undefined,
    run: alight,
  })

  state.subscribe((now, before) => {
    if (shallow(now.ride, before.ride)) return
    rig.dropLens()
    if (now.ride && 'camera' in now.ride) state.setState({ isOrthographic: false })
    keepUp()
  })
  rig.onSteer(alight)
  room.on('people', keepUp)
  room.on('gaze', (people) => people.some((person) => shallow(current(), { person })) && keepUp())
  // The world is asked only once it has been told of the whole change.
  world.onChange(() => 'camera' in (current() ?? {}) && queueMicrotask(keepUp))
}
