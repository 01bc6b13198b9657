/** Chooses between a benchmark's real size and its size under --quick. */
type Size = <T>(full: T, quick: T) => T

export type Suite = (size: Size) => AsyncIterable<Row>

export interface Row {
  work: string
  unit: string
  ours: number
  /** What ours is compared with, by name. */
  others?: Record<string, number>
  target?: { text: string; met: boolean }
}

export const counted = (count: number) => count.toLocaleString('en')

/** The target is set against the first of the others. */
export function atMost(factor: number, work: string, unit: string, ours: number, others: Record<string, number>): Row {
  const [other = Number.NaN] = Object.values(others)
  const text = factor < 1 ? `at most 1/${Math.round(1 / factor)} of the first` : `within ${factor}×`
  return { work, unit, ours, others, target: { text, met: ours <= factor * other } }
}

export const under = (limit: number, work: string, unit: string, ours: number): Row => ({
  work,
  unit,
  ours,
  target: { text: `under ${limit} ${unit}`, met: ours < limit },
})

const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

export function printRow({ work, unit, ours, others = {}, target }: Row, withVerdict: boolean) {
  if (![ours, ...Object.values(others)].every(Number.isFinite)) throw new Error(`"${work}" measured nothing.`)
  const line = (name: string, value: number) => `  ${name.padEnd(36)}${rounded(value).padStart(9)} ${unit}`
  console.log(`\n${work}\n${line('Manyhands', ours)}`)
  for (const [name, value] of Object.entries(others)) {
    console.log(`${line(name, value).padEnd(58)}${value > 0 ? `ours ×${rounded(ours / value)}` : ''}`)
  }
  if (target && withVerdict) console.log(`  ${target.met ? 'met' : 'MISSED'}: ${target.text}`)
}

export function percentile(samples: ArrayLike<number>, share: number) {
  const sorted = Float64Array.from(samples).sort()
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN
}

export const median = (samples: ArrayLike<number>) => percentile(samples, 0.5)

/** Runs a measurement several times, one after another, and gives the median of each of its figures. */
export async function medians<Figure extends string>(times: number, measure: () => Promise<Record<Figure, number>>) {
  const runs: Record<Figure, number>[] = []
  while (runs.length < times) runs.push(await measure())
  const figures = Object.keys(runs[0] ?? {}) as Figure[]
  return Object.fromEntries(figures.map((figure) => [figure, median(runs.map((run) => run[figure]))])) as Record<
    Figure,
    number
  >
}
