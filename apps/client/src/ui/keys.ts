import { labelAt } from './keyboard-layout.ts'

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent)

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' }
const SHOWN_AS: Record<string, string> = IS_MAC
  ? { ...ARROWS, Mod: '⌘', Shift: '⇧', Alt: '⌥', Escape: 'Esc', Delete: '⌫', Backspace: '⌫' }
  : { ...ARROWS, Mod: 'Ctrl', Escape: 'Esc', Delete: 'Del' }

/** Many layouts have no key for a bracket, so the two keys after P stand for them. */
const BRACKETS: Record<string, string> = { BracketLeft: '[', BracketRight: ']' }
const isBracket = (key: string) => key === '[' || key === ']'

/** The keys that fly go by place. */
export const WASD = 'KeyWKeyAKeySKeyD'

/** Puts this person's own keys in place of those that a text names by place: `KeyW`, and the brackets. */
export const withOwnKeys = (text: string) =>
  text.replace(/Key[A-Z]|[[\]]/g, (key) => {
    const label = labelAt(Object.keys(BRACKETS).find((code) => BRACKETS[code] === key) ?? key)
    return isBracket(key) && isBracket(label) ? key : label
  })

export const describeKeys = (chord: string) =>
  chord
    .split('+')
    .map((key) => SHOWN_AS[key] ?? withOwnKeys(key))
    .reduce((shown, key) => (/[⌘⇧⌥]$/.test(shown) ? shown + key : `${shown}+${key}`))

/** The key that was pressed. On a layout without Latin letters, a letter key goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^\P{ASCII}$/u.test(key) && code.startsWith('Key')) return code.slice('Key'.length)
  return key.length === 1 ? key.toUpperCase() : key
}

/** The top row stands for its digits even where it takes Shift to type them, as in France and Czechia. */
function keyByPlace(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey, altKey } = event
  if (shiftKey || altKey || event.getModifierState('AltGraph') || isBracket(key)) return undefined
  return code.match(/^Digit(\d)$/)?.[1] ?? BRACKETS[code]
}

/** As commands name their keys. Whatever it takes to type a sign such as `?` or `[` on this layout is not counted. */
export function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event
  const key = keyByPlace(event) ?? keyOf(event)
  const isSign = /^[\p{P}\p{S}\d]$/u.test(key)
  if (isSign && (event.getModifierState('AltGraph') || !(ctrlKey || metaKey))) return key
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', key].filter(Boolean).join('+')
}

const TAKES_EVERY_KEY = 'textarea, [contenteditable], [role="menu"]'
const TAKES_NO_TEXT = 'select, [type="checkbox"], [type="radio"], [type="range"]'
const SCROLLING_KEY = /^(Arrow|Page|Home$|End$)/
const TEXT_CHORD = /^Mod\+([ACFVXYZ]|Shift\+Z)$/
const UNDO_CHORD = /^Mod\+(Z|Y|Shift\+Z)$/

export const isModalOpen = () => document.querySelector('.dialog-backdrop') !== null

/** Whether a field or a dialog has its own use for a chord. A Mac edits text with Ctrl and most letters. */
export const isForText = (event: KeyboardEvent) => TEXT_CHORD.test(chordOf(event)) || (IS_MAC && !event.metaKey)

/** Whether the key went to a field, a menu, a dialog or a dock, which have their own uses for keys. */
export function isKeyForWidget(event: KeyboardEvent): boolean {
  const { target, defaultPrevented, key, ctrlKey, metaKey } = event
  if (defaultPrevented || isModalOpen()) return true
  if (!(target instanceof Element)) return false
  if (target.closest(TAKES_EVERY_KEY)) return true
  // With nothing typed in it, a field has nothing of its own to undo, and the browser would reach into another.
  if (target.matches('[data-untouched]') && UNDO_CHORD.test(chordOf(event))) return false
  if (target.matches('input') && !target.matches(TAKES_NO_TEXT)) return true
  // Undo has to work right after a switch is flipped, or a popover is used.
  if (target.matches(TAKES_NO_TEXT) || target.closest('[role="dialog"]')) return !ctrlKey && !metaKey
  if (SCROLLING_KEY.test(key)) return target.closest('.dock') !== null
  return key === 'Enter' && target.matches('button, a, summary')
}

/** For a gesture, which has the keyboard to itself: a key runs no command, and with Ctrl held, none of the browser's. */
export function swallowKey(event: KeyboardEvent) {
  event.stopPropagation()
  if (event.ctrlKey || event.metaKey) event.preventDefault()
}
