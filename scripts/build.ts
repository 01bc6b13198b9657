// `npm run build`. With --if-changed, it does nothing when dist/ is up to date.
import { fail } from './bootstrap/fail.js'
import { hashSources, isBuiltFrom, markBuiltFrom } from './build/stamp.ts'

// Taken first, so that a file saved during the build leaves it out of date.
const sources = hashSources()

if (!process.argv.includes('--if-changed') || !isBuiltFrom(sources)) {
  console.error('Building…')
  // Loading the build tools takes longer than finding that there is nothing to do.
  const { buildDist } = await import('./build/dist.ts')
  await buildDist().catch((error: Error) => fail(`${error.message}\nThe build failed.`))
  markBuiltFrom(sources)
}
