import { type Kysely, sql } from 'kysely'
import { type ClockState, DAY_MS, DOUBT_MS, readClock, resumeClock } from '../../base/clock.ts'
import type { Log } from '../../rooms/settings.ts'
import { CLOCK_SETTING, readSetting, writeSetting } from '../../storage/settings.ts'
import type { Database, Tables } from '../../storage/tables.ts'

/** The dates that people see, or that decide how long something is kept. */
const DATES: { [Name in keyof Tables]?: (keyof Tables[Name] & string)[] } = {
  scenes: ['created_at', 'changed_at', 'deleted_at'],
  batches: ['saved_at'],
  edits: ['made_at'],
  checkpoints: ['created_at'],
  threads: ['created_at'],
  comments: ['created_at'],
  scene_assets: ['created_at'],
}

/** Remembers the clock from one run of the server to the next, and mends the dates that it gave while it was ahead. */
export async function keepClock(db: Database, log: Log) {
  let mending = Promise.resolve()
  resumeClock(await lastState(db), ({ sinceMs, byMs }) => {
    log.warn({}, 'The clock was ahead, and has been set back. The dates that it gave are set back too')
    mending = setDatesBack(db, sinceMs, byMs).catch((err) => log.error({ err }, 'Cannot set the dates back'))
  })

  /** Failing costs little: the next start goes by an earlier reading. */
  async function remember() {
    const state = readClock()
    await mending
    await writeSetting(db, CLOCK_SETTING, JSON.stringify(state)).catch(() => {})
  }
  await remember()
  return remember
}

export function warnOfJump(log: Log) {
  const { jump } = readClock()
  if (!jump) return
  const [from, to] = [jump.fromMs, jump.toMs].map((ms) => new Date(ms).toISOString())
  const advice = `Housekeeping holds off for ${DOUBT_MS / DAY_MS} days. If the server was not off that long, check its clock`
  log.warn({ from, to }, `The clock has jumped. ${advice}`)
}

/** Data that was just restored, or comes from a release that kept no clock, goes by its latest edit. */
async function lastState(db: Database): Promise<ClockState> {
  const kept = await readSetting(db, CLOCK_SETTING)
  if (kept) return JSON.parse(kept)
  const latest = await db
    .selectNoFrom(({ selectFrom }) => [
      selectFrom('scenes')
        .select(({ fn }) => fn.max('changed_at').as('ms'))
        .as('changedMs'),
      selectFrom('batches')
        .select(({ fn }) => fn.max('saved_at').as('ms'))
        .as('savedMs'),
    ])
    .executeTakeFirstOrThrow()
  return { seenMs: Math.min(Date.now(), Math.max(latest.changedMs ?? Date.now(), latest.savedMs ?? 0)) }
}

const setDatesBack = (db: Database, sinceMs: number, byMs: number) =>
  (db as unknown as Kysely<Record<string, Record<string, number>>>).transaction().execute(async (tx) => {
    for (const [table, columns] of Object.entries(DATES)) {
      for (const column of columns) {
        const earlier = sql<number>`${sql.ref(column)} - ${byMs}`
        await tx.updateTable(table).set(column, earlier).where(column, '>=', sinceMs).execute()
      }
    }
  })
