import type { Editor } from '../editor/editor.ts'
import { chordOf, isSpokenFor } from './keys.ts'
import { isEnabled } from './registry.ts'

export function installKeyboard({ commands }: Editor) {
  addEventListener('keydown', (event) => {
    if (isSpokenFor(event)) return
    const chord = chordOf(event)
    const command = commands.all().find((each) => each.keys?.includes(chord) && isEnabled(each))
    if (!command) return
    event.preventDefault()
    if (command.repeats || !event.repeat) command.run()
  })
}
