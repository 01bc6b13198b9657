import { afterAll, expect, test, vi } from 'vitest'
import { Throttle } from '../src/features/camera/flight.ts'

vi.stubGlobal('navigator', { userAgent: 'Linux' })
vi.stubGlobal('addEventListener', () => {})
afterAll(() => vi.unstubAllGlobals())
const { keyboardLayout, learnKey } = await import('../src/ui/keyboard-layout.ts')
const { chordOf, describeKeys, WASD } = await import('../src/ui/keys.ts')

const press = (code, key, held = '') => ({
  code,
  key,
  ctrlKey: held.includes('Control'),
  shiftKey: held.includes('Shift'),
  getModifierState: (name) => held.includes(name),
})

test.each([
  ['US', 'Digit8', '*', 'Shift', '*'],
  ['US', 'BracketLeft', '{', 'Shift', '{'],
  ['French', 'KeyW', 'z', 'Control', 'Mod+Z'],
  ['French', 'Digit1', '&', '', '1'],
  ['French', 'Digit2', '2', 'Shift', '2'],
  ['French', 'Digit0', 'à', '', '0'],
  ['French', 'Digit5', '[', 'Control AltGraph', '['],
  ['French', 'BracketLeft', 'Dead', '', '['],
  ['French', 'KeyM', '?', 'Shift', '?'],
  ['Czech', 'Digit1', '+', '', '1'],
  ['Czech', 'Digit3', 'š', '', '3'],
  ['Czech', 'KeyY', 'Z', 'Control Shift', 'Mod+Shift+Z'],
  ['Czech', 'BracketRight', ')', '', ']'],
  ['Russian', 'KeyW', 'ц', '', 'W'],
  ['Russian', 'KeyZ', 'я', 'Control', 'Mod+Z'],
  ['Russian', 'BracketLeft', 'х', '', '['],
  ['Russian', 'Digit7', '?', 'Shift', '?'],
  ['Brazilian', 'BracketRight', '[', '', '['],
])('on a %s keyboard, %s typing %s with [%s] is %s', (_, code, key, held, chord) => {
  expect(chordOf(press(code, key, held))).toBe(chord)
})

test('the help names the keys of the layout that has been typed on', () => {
  const help = () => [WASD, '[', 'Mod+Z'].map(describeKeys)
  keyboardLayout.setState({ typed: {} })
  expect(help()).toEqual(['WASD', '[', 'Ctrl+Z'])
  learnKey('KeyZ', 'w')
  expect(help()).toEqual(['ZQSD', '^', 'Ctrl+Z'])
  learnKey('KeyZ', 'y')
  learnKey('BracketRight', ')')
  expect(help()).toEqual(['WASD', 'Ú', 'Ctrl+Z'])
  learnKey('KeyW', 'ц')
  expect(help()[0]).toBe('WASD')
})

test('a notch of the wheel speeds flight by a quarter, and a trackpad’s swipe by a few notches', () => {
  const after = (deltas, everyMs, deltaMode = 0) => {
    const throttle = new Throttle()
    for (const [at, deltaY] of deltas.entries())
      throttle.turn({ deltaX: 0, deltaY, deltaMode, timeStamp: at * everyMs })
    return throttle.factor
  }
  expect([after([-120, -120], 200), after([-3], 200, 1)]).toEqual([1.25 ** 2, 1.25])
  const coasting = Array.from({ length: 60 }, (_, frame) => -90 * 0.94 ** frame)
  expect(after(coasting, 16)).toBeGreaterThan(1.5)
  expect(after(coasting, 16)).toBeLessThan(5)
})
