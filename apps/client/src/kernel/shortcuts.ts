import { watchKeyboardLayout } from '../ui/keyboard-layout.ts'
import { chordOf, isForText, isKeyForWidget } from '../ui/keys.ts'
import { type CommandRegistry, isEnabled } from './commands.ts'

/** Runs commands by their keys. It hears only the keys that the camera and the pointer tools have let pass. */
export function installShortcuts(commands: CommandRegistry) {
  watchKeyboardLayout()
  const isStillTyping = watchTyping()
  addEventListener('keydown', (event) => {
    const chord = chordOf(event)
    const bound = commands.boundTo(chord)
    const isChord = chord.startsWith('Mod+')
    const isTaken = isKeyForWidget(event) || (!isChord && isStillTyping(event))
    const command = isTaken ? undefined : bound.find(isEnabled)
    // Even when it runs nothing, a chord of the editor's must not make the browser save or bookmark the page.
    const isKept = isChord && bound.length > 0 && !(isTaken && isForText(event))
    if (command || isKept) event.preventDefault()
    if (command && (command.repeats || !event.repeat)) command.run()
  })
}

/**
 * Tells whether a key was meant for text, though no field has the focus any more. That is so for the rest of a word
 * whose field has vanished, as when a colleague deletes its entity, and for Backspace straight after Enter.
 */
function watchTyping() {
  let field: EventTarget | null = null
  let isAfterEnter = false
  const remember = ({ target }: Event) => {
    field = target
  }
  const onKey = ({ key }: KeyboardEvent) => {
    if (key === 'Enter' || key === 'Escape') field = null
    if (key !== 'Backspace') isAfterEnter = key === 'Enter'
  }
  const onPress = () => {
    field = null
    isAfterEnter = false
  }
  const onFocus = () => {
    field = null
  }
  addEventListener('beforeinput', remember, true)
  addEventListener('keydown', onKey, true)
  addEventListener('pointerdown', onPress, true)
  addEventListener('focusin', onFocus, true)
  return ({ key }: KeyboardEvent) =>
    (key === 'Backspace' && isAfterEnter) || (field instanceof Element && !field.isConnected)
}
