/** How many cases a seeded test runs: few under `npm test`, and many under `npm run soak`. */
export const effort = ({ quick, soak }) => (process.env.MANYHANDS_SOAK ? soak : quick)

/** The numbers from 0, in runs that are each short enough to be one test. */
export const inRuns = (count, size) =>
  Array.from({ length: Math.ceil(count / size) }, (_, run) => [run * size, Math.min(count, (run + 1) * size) - 1])
