import { type Holder, PERSON_COLORS } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { shareCameraPresence } from './camera-presence.ts'
import { identity } from './identity.ts'
import { PeopleBar } from './people-bar.tsx'
import { PresenceMarks } from './presence-marks.tsx'

/** Who is here, where they look from, and what they point at. */
export function activate(editor: Editor) {
  shareIdentityAndSelection(editor)
  shareCameraPresence(editor)
  editor.overlays.add(
    { slot: 'top-people', order: 10, component: PeopleBar },
    { slot: 'scene-marks', order: 20, component: PresenceMarks },
  )
}

/** Tells the room who I am and what I have selected. */
function shareIdentityAndSelection({ room, state, changes }: Editor) {
  const { people } = room
  let told = state.getState().selection
  changes.subscribeSettled(['state'], () => {
    const { selection } = state.getState()
    if (selection === told) return
    told = selection
    people.update({ selection: [...selection] })
  })

  // Colours are random, so two people may arrive with the same one. A guest, or the one whose name sorts later, takes a
  // free colour until they choose one for themselves. A member's colour is always their own.
  const giveWay = () => {
    const { me, others } = people
    const comesFirst = ({ name, guest }: Holder) => (me.guest && !guest) || name < me.name
    if (people.isMember || !others.some((other) => other.color === me.color && comesFirst(other))) return
    const color = PERSON_COLORS.find((each) => others.every((other) => other.color !== each))
    if (color) people.update({ color })
  }
  const stopGivingWay = room.on('people', giveWay)
  giveWay()

  identity.subscribe(({ name, color }, before) => {
    if (name !== before.name) people.update({ name })
    if (color === before.color) return
    stopGivingWay()
    people.update({ color })
  })
}
