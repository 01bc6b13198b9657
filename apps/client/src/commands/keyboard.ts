import type { Editor } from '../editor/editor.ts'
import { chordOf, isForText, isSpokenFor } from './keys.ts'
import { isEnabled } from './registry.ts'

export function installKeyboard({ commands }: Editor) {
  const hasLostField = watchTyping()
  addEventListener('keydown', (event) => {
    const chord = chordOf(event)
    const bound = commands.all().filter((each) => each.keys?.includes(chord))
    const isChord = chord.startsWith('Mod+')
    const isTaken = isSpokenFor(event) || (!isChord && hasLostField())
    const command = isTaken ? undefined : bound.find(isEnabled)
    // Even when it runs nothing, a chord of the editor's must not make the browser save or bookmark the page.
    const isKept = isChord && bound.length > 0 && !(isTaken && isForText(event))
    if (command || isKept) event.preventDefault()
    if (command && (command.repeats || !event.repeat)) command.run()
  })
}

/**
 * Tells whether a field vanished in mid-word, as when a colleague deletes what it was about. The rest of the word is
 * not a run of commands.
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
