import { PERSON_COLORS } from '@manyhands/protocol'
import type { Editor } from '../editor/editor.ts'
import { identity } from './identity.ts'

/** Tells the room who I am and what I have selected. */
export function installPresence({ room, state, subscribeSettled }: Editor) {
  const { people } = room
  let told = state.getState().selection
  subscribeSettled(() => {
    const { selection } = state.getState()
    if (selection === told) return
    told = selection
    people.update({ selection: [...selection] })
  })

  // Colours are drawn by lot, so two people may come with the same. One gives way, until they choose for themselves.
  const giveWay = () => {
    const { me, others } = people
    if (!others.some(({ name, color }) => color === me.color && name < me.name)) return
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
