// JS time is read from Chromium's trace: the main thread's CPU time in callbacks and microtasks, with the garbage
// collection and WebGL calls that they cause. Style, layout, paint and waiting for the GPU process are left out.
import type { Browser, Page } from '@playwright/test'

interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** These three are in microseconds: when it began, how long it took, and how much of that was CPU time. */
  ts: number
  dur?: number
  tdur?: number
  args?: { data?: { message?: string; type?: string } }
}

export interface Lap {
  jsMs: number
  /** The part of it that was spent in the listeners to the button's release. */
  releaseMs: number
}

/** Times one piece of work in one page. A label may be used many times. */
type TimeLap = (page: Page, label: string, work: () => Promise<unknown>) => Promise<void>

const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks'])

const timeLap: TimeLap = async (page, label, work) => {
  await page.evaluate((label) => console.timeStamp(label), label)
  await work()
  await page.evaluate((label) => console.timeStamp(label), `/${label}`)
}

/** Gives the function that lists the laps of a label. */
export async function recordLaps(browser: Browser, work: (time: TimeLap) => Promise<void>) {
  await browser.startTracing(undefined, { categories: ['-*', 'devtools.timeline', 'v8.execute'] })
  await work(timeLap)
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents
  events.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))
  const stamps = (label: string) =>
    events.filter(({ name, args }) => name === 'TimeStamp' && args?.data?.message === label)

  return (label: string): Lap[] => {
    const ends = stamps(`/${label}`)
    return stamps(label).map((start, index) => {
      const endUs = ends[index]?.ts ?? Number.NaN
      return lapOf(
        events.filter(({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts > start.ts && ts < endUs),
      )
    })
  }
}

function lapOf(events: TraceEvent[]): Lap {
  const lap = { jsMs: 0, releaseMs: 0 }
  let [scriptEndUs, releaseEndUs] = [0, 0]
  for (const { name, ts, dur = 0, tdur = 0, args } of events) {
    if (name === 'EventDispatch' && args?.data?.type === 'pointerup') releaseEndUs = ts + dur
    // One inside another has been counted with it.
    if (!SCRIPT_EVENTS.has(name) || ts < scriptEndUs) continue
    scriptEndUs = ts + dur
    lap.jsMs += tdur / 1000
    if (name === 'FunctionCall' && ts < releaseEndUs) lap.releaseMs += tdur / 1000
  }
  return lap
}
