const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent)

const SHOWN_AS: Record<string, string> = IS_MAC
  ? { Mod: '⌘', Shift: '⇧', Alt: '⌥', Escape: 'Esc', Delete: '⌫' }
  : { Mod: 'Ctrl', Escape: 'Esc', Delete: 'Del' }

export const describeKeys = (chord: string) =>
  chord
    .split('+')
    .map((key) => SHOWN_AS[key] ?? key)
    .join(IS_MAC ? '' : '+')

/** The key that was pressed. On a layout without Latin letters, a letter key goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^\P{ASCII}$/u.test(key) && code.startsWith('Key')) return code.slice('Key'.length)
  return key.length === 1 ? key.toUpperCase() : key
}

/** As commands name their keys. */
export function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', keyOf(event)].filter(Boolean).join('+')
}

/** Whether the key went to a field, a menu or a dialog, which have their own uses for keys. */
export const isSpokenFor = ({ target, defaultPrevented }: KeyboardEvent) =>
  defaultPrevented ||
  (target instanceof Element &&
    target.closest('input, textarea, select, [contenteditable], [role="menu"], [role="dialog"]') !== null)
