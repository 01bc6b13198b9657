import { medians, type Suite } from '../support/report.ts'
import { bareRelay, manyhands, PEERS, type Stage } from './contenders.ts'
import { FRAMES_PER_SECOND, runCrowd } from './crowd.ts'

const CROWDS = [10, 20, 30, 40, 50, 60, 80, 100, 125, 150, 175, 200, 250, 300, 350, 400, 450, 499]
const MAX_AGE_MS = 50
/** Two frames that fall within one tick of a server are rightly delivered as one. */
const MIN_FRAMES_PER_SECOND = 0.9 * FRAMES_PER_SECOND

const RELAY = 'bare relay'
const CONTENDERS: Record<string, (people: number) => Promise<Stage>> = { ours: manyhands, ...PEERS, [RELAY]: bareRelay }

/** One figure for each contender, split into ours, the others, and the best of the peers. */
function compare(figures: Record<string, number>, best: (...values: number[]) => number) {
  const { ours = Number.NaN, ...others } = figures
  const bestPeer = best(...Object.keys(PEERS).map((name) => others[name] ?? Number.NaN))
  return { row: { ours, others }, ours, bestPeer, relay: others[RELAY] ?? Number.NaN }
}

export const relay: Suite = async function* (size) {
  const times = size({ warmUpMs: 2_000, measureMs: 3_000 }, { warmUpMs: 200, measureMs: 1_000 })
  async function run(name: string, people: number, dragging: number) {
    const stage = await (CONTENDERS[name] ?? manyhands)(people)
    return runCrowd(stage, { people, dragging, ...times }).finally(stage.server.stop)
  }
  async function runEach(people: number, dragging: number) {
    const results: [string, Awaited<ReturnType<typeof run>>][] = []
    for (const name of Object.keys(CONTENDERS))
      results.push([name, await medians(size(3, 1), () => run(name, people, dragging))])
    return (figure: keyof Awaited<ReturnType<typeof run>>) =>
      compare(Object.fromEntries(results.map(([name, result]) => [name, result[figure]])), Math.min)
  }

  const delay = (await runEach(size(10, 2), 2))('delayP50Ms')
  yield {
    work: 'Delay from sender to watcher, 2 dragging among 10, p50',
    unit: 'ms',
    ...delay.row,
    target: { text: 'within 1 ms of the best peer', met: delay.ours <= delay.bestPeer + 1 },
  }
  if (size(false, true)) return

  const fifty = await runEach(50, 50)
  const [cpu, bytes] = [fifty('serverCpuMsPerS'), fifty('megabytesPerS')]
  yield { work: 'Frames delivered of each drag, 50 dragging', unit: '/s', ...fifty('framesPerSecond').row }
  yield {
    work: 'Server CPU, 50 dragging',
    unit: 'ms/s',
    ...cpu.row,
    target: {
      text: 'a quarter of the best peer’s, and within 1.5× of the relay',
      met: cpu.ours <= Math.min(cpu.bestPeer / 4, 1.5 * cpu.relay),
    },
  }
  yield {
    work: 'Bytes out, 50 dragging',
    unit: 'MB/s',
    ...bytes.row,
    target: {
      text: 'half the best peer’s, and within 1.1× of the relay',
      met: bytes.ours <= Math.min(bytes.bestPeer / 2, 1.1 * bytes.relay),
    },
  }

  /** A crowd gets a second try, so that one hiccup of the machine does not decide. */
  async function holds(name: string, people: number, triesLeft = 2): Promise<boolean> {
    const { ageP99Ms, framesPerSecond, serverCpuMsPerS, generatorCpuMsPerS } = await run(name, people, people)
    const cpuText = `server ${serverCpuMsPerS.toFixed(0)} ms/s, generator ${generatorCpuMsPerS.toFixed(0)} ms/s`
    console.error(
      `  ${name}, ${people}: p99 ${ageP99Ms.toFixed(0)} ms, ${framesPerSecond.toFixed(0)} frames/s, ${cpuText}`,
    )
    return (
      (ageP99Ms < MAX_AGE_MS && framesPerSecond >= MIN_FRAMES_PER_SECOND) ||
      (triesLeft > 1 && holds(name, people, triesLeft - 1))
    )
  }
  const most: Record<string, number> = {}
  for (const name of Object.keys(CONTENDERS)) {
    let [held, failed] = [-1, CROWDS.length]
    while (failed - held > 1) {
      const middle = (held + failed) >> 1
      if (await holds(name, CROWDS[middle] ?? 0)) held = middle
      else failed = middle
    }
    most[name] = CROWDS[held] ?? 0
  }
  const crowd = compare(most, Math.max)
  yield {
    work: `Most people all dragging at 60 Hz, with the p99 age of a shown pose under ${MAX_AGE_MS} ms`,
    unit: 'people',
    ...crowd.row,
    target: { text: '4× the best peer, and at least 200', met: crowd.ours >= Math.max(200, 4 * crowd.bestPeer) },
  }
}
