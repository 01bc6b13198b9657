import { CONTENT_DEFAULTS, type EntityId, shownName } from '@manyhands/protocol'
import type { Person } from '@manyhands/sdk/internal'
import { CircleStop } from 'lucide-react'
import { Quaternion, Vector3 } from 'three'
import { createStore, useStore } from 'zustand'
import { shallow } from 'zustand/shallow'
import type { Editor } from '../../kernel/editor.ts'
import type { Viewpoint } from '../../render/viewport/camera-rig.ts'
import { originOf, rigidMatrixOf } from '../../render/world/lights-and-cameras.ts'

/** What my camera follows: another person's, or a camera entity that I look through. */
type FollowTarget = { person: number } | { camera: EntityId }

/** `leader` is the followed person as last seen, so that they can be waited for. */
export const following = createStore<{ target?: FollowTarget; leader?: Person }>(() => ({}))

export const follow = (target: FollowTarget | undefined) => following.setState({ target, leader: undefined })

export const useIsFollowing = (person: number) => useStore(following, ({ target }) => shallow(target, { person }))

/** Takes the view to where a person is looking from. */
export function goTo({ room, state, viewport }: Editor, person: number) {
  const presence = room.cameraPresences.of(person)
  if (!presence) return
  const isOrthographic = presence.orthoHeight !== undefined
  if (isOrthographic !== state.getState().isOrthographic) state.setState({ isOrthographic })
  viewport.rig.moveTo(presence, 'glide')
}

/** Following ends when I move the camera myself or press Esc, or when the camera that I look through is gone. */
export function installFollowing(editor: Editor) {
  const { commands, room, state, viewport, world } = editor
  const { rig } = viewport
  const current = () => following.getState().target
  const stop = () => current() && follow(undefined)

  /** Who was here together with the leader, and so is someone else whatever their name. */
  let bystanders = new Set<number>()

  function keepUp() {
    const target = current()
    if (!target) return
    if ('person' in target) return keepUpWith(target.person)
    const viewpoint = viewpointOfCamera(editor, target.camera)
    if (viewpoint) rig.moveTo(viewpoint, 'jump')
    else stop()
  }

  /** Someone who drops out is waited for. After a reload they have another id, and are known by their name. */
  function keepUpWith(person: number) {
    const { others } = room.people
    const { leader: last } = following.getState()
    const name = last && shownName(last)
    const leader =
      others.find(({ id }) => id === person) ??
      others.find((other) => shownName(other) === name && !bystanders.has(other.id))
    if (!leader) return
    if (leader !== following.getState().leader) {
      bystanders = new Set(others.map(({ id }) => id))
      following.setState({ target: { person: leader.id }, leader })
    }
    goTo(editor, leader.id)
  }

  commands.add({
    id: 'view.stop-following',
    title: 'Stop following',
    icon: CircleStop,
    keys: ['Escape'],
    keyPriority: 20,
    isEnabled: () => current() !== undefined,
    run: stop,
  })

  editor.changes.track(following)
  following.subscribe((now, before) => {
    if (shallow(now.target, before.target)) return
    rig.dropLens()
    if (now.target && 'camera' in now.target) state.setState({ isOrthographic: false })
    keepUp()
  })
  rig.onSteer(stop)
  room.on('people', keepUp)
  room.on('camera', (people) => people.some((person) => shallow(current(), { person })) && keepUp())
  // Wait until the world has been told of the whole change before reading from it.
  world.onChange(() => 'camera' in (current() ?? {}) && queueMicrotask(keepUp))
}

/** What the view orbits, once it leaves the camera. */
const FOCUS_M = 5

/** Undefined unless the entity is a camera in the scene. */
function viewpointOfCamera({ room, world }: Editor, id: EntityId): Viewpoint | undefined {
  const content = world.renderableOf(id).lightOrCamera ?? room.scene.value('contents', id)
  const matrix = world.matrixOf(id)
  if (content?.kind !== 'camera' || !matrix) return undefined
  const rigid = rigidMatrixOf({ matrix })
  return {
    position: originOf({ matrix }).toArray(),
    target: new Vector3(0, 0, -FOCUS_M).applyMatrix4(rigid).toArray(),
    lens: { ...CONTENT_DEFAULTS.camera, ...content, orientation: new Quaternion().setFromRotationMatrix(rigid) },
  }
}
