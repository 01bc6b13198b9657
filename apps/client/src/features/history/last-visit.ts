import { timestamp } from '@manyhands/protocol'
import { z } from 'zod'
import type { Editor } from '../../kernel/editor.ts'
import { storedState } from '../../ui/stored-state.ts'
import { shortTime } from '../../ui/times.ts'
import { toast } from '../../ui/toasts.ts'
import { knowsServerTime, loadActivity, serverNowMs } from './server-clock.ts'
import { compareWith, historyState } from './state.ts'

/** A shorter absence, such as a glance at another tab, is part of the same visit. */
const ABSENCE_MS = 10 * 60_000

/** When each scene was last on screen and up to date, by the server's clock. */
const visits = storedState('visits', z.object({ seenAt: z.record(z.string(), timestamp).catch({}) }))

export function installLastVisit({ room, sceneId }: Editor) {
  let isHere = false
  let dismissNews = () => {}
  let leftAt = visits.getState().seenAt[sceneId]
  const setLastVisit = (at: string) =>
    historyState.setState({ lastVisit: { at, title: `your last visit, ${shortTime(at)}` } })
  if (leftAt) setLastVisit(leftAt)

  function markSeen() {
    if (!knowsServerTime()) return
    leftAt = new Date(serverNowMs()).toISOString()
    visits.setState({ seenAt: { ...visits.getState().seenAt, [sceneId]: leftAt } })
  }

  async function arrive(since: string | undefined) {
    const answer = await loadActivity(room, { limit: 1 }).catch(() => undefined)
    if (!answer) return
    if (isHere) markSeen()
    if (!since || serverNowMs() - Date.parse(since) < ABSENCE_MS) return
    setLastVisit(since)
    const [latest] = answer.items
    if (!latest || latest.at <= since || latest.author?.person === room.person) return
    const action = { label: 'Show changes', run: () => compareWith(historyState.getState().lastVisit) }
    dismissNews()
    dismissNews = toast({ tone: 'info', text: 'This scene has changed since you were last here.', action })
  }

  function setHere(isHereNow: boolean) {
    if (isHereNow === isHere) return
    isHere = isHereNow
    if (isHere) arrive(leftAt)
    else markSeen()
  }

  const check = () => setHere(!document.hidden && (room.status === 'saved' || room.status === 'saving'))
  room.on('status', check)
  document.addEventListener('visibilitychange', check)
  addEventListener('pagehide', () => setHere(false))
  check()
}
