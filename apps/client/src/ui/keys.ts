const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent)

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' }
const SHOWN_AS: Record<string, string> = IS_MAC
  ? { ...ARROWS, Mod: '⌘', Shift: '⇧', Alt: '⌥', Escape: 'Esc', Delete: '⌫', Backspace: '⌫' }
  : { ...ARROWS, Mod: 'Ctrl', Escape: 'Esc', Delete: 'Del' }

export const describeKeys = (chord: string) =>
  chord
    .split('+')
    .map((key) => SHOWN_AS[key] ?? key)
    .reduce((shown, key) => (/[⌘⇧⌥]$/.test(shown) ? shown + key : `${shown}+${key}`))

/** The key that was pressed. On a layout without Latin letters, a letter key goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^\P{ASCII}$/u.test(key) && code.startsWith('Key')) return code.slice('Key'.length)
  return key.length === 1 ? key.toUpperCase() : key
}

/** As commands name their keys. Whatever it takes to type a sign such as `?` or `[` on this layout is not counted. */
export function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event
  const key = keyOf(event)
  const isSign = /^[\p{P}\p{S}]$/u.test(key)
  if (isSign && (event.getModifierState('AltGraph') || !(ctrlKey || metaKey))) return key
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', key].filter(Boolean).join('+')
}

const TAKES_EVERY_KEY = 'textarea, [contenteditable], [role="menu"]'
const TAKES_NO_TEXT = 'select, [type="checkbox"], [type="radio"], [type="range"]'
const SCROLLING_KEY = /^(Arrow|Page|Home$|End$)/
const TEXT_CHORD = /^Mod\+([ACFVXYZ]|Shift\+Z)$/

export const isModalOpen = () => document.querySelector('.dialog-backdrop') !== null

/** Whether a field or a dialog has its own use for a chord. A Mac edits text with Ctrl and most letters. */
export const isForText = (event: KeyboardEvent) => TEXT_CHORD.test(chordOf(event)) || (IS_MAC && !event.metaKey)

/** Whether the key went to a field, a menu, a dialog or a dock, which have their own uses for keys. */
export function isKeyForWidget({ target, defaultPrevented, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (defaultPrevented || isModalOpen()) return true
  if (!(target instanceof Element)) return false
  if (target.closest(TAKES_EVERY_KEY)) return true
  if (target.matches('input') && !target.matches(TAKES_NO_TEXT)) return true
  // Undo has to work right after a switch is flipped, or a popover is used.
  if (target.matches(TAKES_NO_TEXT) || target.closest('[role="dialog"]')) return !ctrlKey && !metaKey
  if (SCROLLING_KEY.test(key)) return target.closest('.dock') !== null
  return key === 'Enter' && target.matches('button, a, summary')
}
