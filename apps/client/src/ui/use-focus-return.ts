import { useState } from 'react'

/** Whether the focus went down with a menu or a dialog, and nothing else has claimed it. */
export const isFocusLost = () => document.activeElement === document.body

/** For the `onCloseAutoFocus` of something that has no trigger: the focus goes back to where it was. */
export function useFocusReturn() {
  const [before] = useState(document.activeElement)
  return (event?: Event) => {
    event?.preventDefault()
    if (isFocusLost() && before instanceof HTMLElement) before.focus({ preventScroll: true })
  }
}
