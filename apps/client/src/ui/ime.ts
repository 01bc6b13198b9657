/** The `keyCode` of a key that an input method has used. */
const IME_KEY_CODE = 229

/**
 * Keeps the keys that compose a word, such as the Enter that confirms it and the Escape that drops it, from every other
 * listener. It must be the page's first. Safari ends the composition before it sends that last key, so `isComposing`
 * alone would miss it.
 */
export function leaveKeysToIme() {
  const onKey = (event: KeyboardEvent) => {
    if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return
    event.stopImmediatePropagation()
    // Or the browser would submit the field's form.
    if (!event.isComposing && event.key === 'Enter') event.preventDefault()
  }
  addEventListener('keydown', onKey, true)
}
