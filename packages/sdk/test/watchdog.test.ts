import { expect, onTestFinished, test, vi } from 'vitest'
import { Watchdog } from '../src/sync/watchdog.ts'

test('silence is reported within 5 s, and a link that is merely slow is kept', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const [onSilence, giveUp] = [vi.fn(), vi.fn()]
  const watchdog = new Watchdog(onSilence, giveUp)
  watchdog.watch('connected')

  vi.advanceTimersByTime(5_000)
  expect(onSilence.mock.calls).toEqual([[true]])

  vi.advanceTimersByTime(20_000)
  watchdog.heard()
  expect(onSilence.mock.calls).toEqual([[true], [false]])
  expect(giveUp).not.toHaveBeenCalled()
})
