import { z } from 'zod'
import { storedState } from './stored-state.ts'

const PLACES = [...'QWERTYUIOP[]ASDFGHJKLZXCVBNM'].map(
  (key) => ({ '[': 'BracketLeft', ']': 'BracketRight' })[key] ?? `Key${key}`,
)

/** What those places type on common layouts, so that one telling key says where the others are. */
const LAYOUTS = Object.values({
  qwerty: 'qwertyuiop[]asdfghjklzxcvbnm',
  french: 'azertyuiop^$qsdfghjklwxcvbn,',
  german: 'qwertzuiopü+asdfghjklyxcvbnm',
  czech: 'qwertzuiopú)asdfghjklyxcvbnm',
  dvorak: "',.pyfgcrl/=aoeuidhtn;qjkxbm",
}).map((keys): Typed => Object.fromEntries(PLACES.map((code, at) => [code, keys.charAt(at)])))

/** By `KeyboardEvent.code`. */
type Typed = Record<string, string>

/** What this person's keys are known to type. */
export const keyboardLayout = storedState('keyboard', z.object({ typed: z.record(z.string(), z.string()).catch({}) }))

/** A keyboard for another script has Latin letters on its keys as well, and shortcuts go by those. */
const isLatin = (key: string) => /^[\p{Script=Latin}\p{P}\p{S}]$/u.test(key)

export function learnKey(code: string, key: string) {
  const { typed } = keyboardLayout.getState()
  if (!PLACES.includes(code) || !isLatin(key) || typed[code] === key.toLowerCase()) return
  // A key that has changed its meaning shows that the whole layout has.
  keyboardLayout.setState({ typed: { ...(code in typed ? {} : typed), [code]: key.toLowerCase() } })
}

/** What is printed on the key at a place, such as `Z` for `KeyW` in France. */
export function labelAt(code: string): string {
  const { typed } = keyboardLayout.getState()
  const agreement = (layout: Typed) => PLACES.filter((place) => layout[place] === typed[place]).length
  const [likeliest] = LAYOUTS.toSorted((a, b) => agreement(b) - agreement(a))
  return (typed[code] ?? likeliest?.[code] ?? code).toUpperCase()
}

/** Only Chromium tells a page the layout, and only over HTTPS. Elsewhere it is learnt from what is typed. */
export function watchKeyboardLayout() {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }
  keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, key] of layout) learnKey(code, key)
    },
    () => {},
  )
  const onKey = (event: KeyboardEvent) => {
    const isModified = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'].some((key) => event.getModifierState(key))
    if (!isModified) learnKey(event.code, event.key)
  }
  addEventListener('keydown', onKey, true)
}
