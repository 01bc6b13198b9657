import { useEditor } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import './menus.css'
import { commandsIn, fullTitleOf, sectionsOf } from '../../kernel/command-sections.ts'
import { describeKeys, WASD } from '../../ui/keys.ts'
import { closeMenu } from './open-menu.ts'

type Lines = [effect: string, chords: string[]][]

/** What is not a command, since it depends on where the pointer or the focus is. */
const GESTURES: Record<string, Lines> = {
  'In the viewport': [
    ['Orbit', ['Right drag']],
    ['Pan', ['Middle drag', 'Space+drag']],
    ['Fly', [`Right button+${WASD}`]],
    ['Fly down, up', ['KeyQ', 'KeyE']],
    ['Add to the selection', ['Shift+click']],
    ['Select or deselect', ['Mod+click']],
    ['Select inside a group', ['Double click']],
    ['Drag a copy', ['Alt+drag a handle']],
  ],
  'While dragging': [
    ['Invert snapping', ['Mod']],
    ['Slow down', ['Shift']],
    ['Change axis', ['X', 'Y', 'Z']],
    ['Type an amount', ['0–9']],
    ['Cancel', ['Escape']],
  ],
  'In the tree': [
    ['Select a range', ['Shift+ArrowUp', 'Shift+ArrowDown']],
    ['Fold, unfold', ['ArrowLeft', 'ArrowRight']],
    ['Reorder', ['Alt+ArrowUp', 'Alt+ArrowDown']],
    ['Move out, move in', ['Alt+ArrowLeft', 'Alt+ArrowRight']],
  ],
}

export function KeySheet() {
  const { commands } = useEditor()
  const bound = sectionsOf(commands).map((section): [string, Lines] => [
    section.title,
    commandsIn(commands, section).flatMap((each): Lines => (each.keys ? [[fullTitleOf(each), each.keys]] : [])),
  ])
  const sections = [...bound, ...Object.entries(GESTURES)].filter(([, lines]) => lines.length > 0)
  return (
    <Dialog
      title="Keyboard shortcuts"
      description={`${describeKeys('Mod+K')} finds any command by name, those without a key too.`}
      size="wide"
      onClose={() => closeMenu('keys')}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section className="key-sheet" aria-label="Shortcuts" tabIndex={0}>
        <div>
          {sections.map(([title, lines]) => (
            <section key={title}>
              <h3 className="caption">{title}</h3>
              <dl>
                {lines.map(([effect, chords]) => (
                  <div key={effect} className="row">
                    <dt className="grow">{effect}</dt>
                    <dd>
                      {[...new Set(chords.map(describeKeys))].map((keys) => (
                        <kbd key={keys}>{keys}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </section>
    </Dialog>
  )
}
