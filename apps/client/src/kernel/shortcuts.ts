import { chordOf, isForText, isKeyForWidget } from '../ui/keys.ts'
import { type CommandRegistry, isEnabled } from './commands.ts'

/** Runs commands by their keys. It hears only the keys that the camera and the pointer tools have let pass. */
export function installShortcuts(commands: CommandRegistry) {
  const hasLostField = watchTyping()
  addEventListener('keydown', (event) => {
    const chord = chordOf(event)
    const bound = commands.boundTo(chord)
    const isChord = chord.startsWith('Mod+')
    const isTaken = isKeyForWidget(event) || (!isChord && hasLostField())
    const command = isTaken ? undefined : bound.find(isEnabled)
    // Even when it runs nothing, a chord of the editor's must not make the browser save or bookmark the page.
    const isKept = isChord && bound.length > 0 && !(isTaken && isForText(event))
    if (command || isKept) event.preventDefault()
    if (command && (command.repeats || !event.repeat)) command.run()
  })
}

/**
 * Tells whether the field being typed in has vanished, as when a colleague deletes its entity. The rest of the word
 * must not run commands.
 */
function watchTyping() {
  let field: EventTarget | null = null
  const forget = () => {
    field = null
  }
  const remember = ({ target }: Event) => {
    field = target
  }
  addEventListener('beforeinput', remember, true)
  addEventListener('keydown', ({ key }) => (key === 'Enter' || key === 'Escape') && forget(), true)
  for (const type of ['pointerdown', 'focusin']) addEventListener(type, forget, true)
  return () => field instanceof Element && !field.isConnected
}
