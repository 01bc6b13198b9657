import { useState } from 'react'
import { useCheckpoints } from './checkpoints-view.tsx'
import { type Moment, momentOfCheckpoint } from './moments.ts'
import { serverNowMs } from './server-clock.ts'
import { historyState } from './state.ts'

const OTHER = 'another time'

const ago = (minutes: number, title: string): Moment => ({
  at: new Date(serverNowMs() - minutes * 60_000).toISOString(),
  title,
})

export const anHourAgo = () => ago(60, 'an hour ago')

interface Props {
  /** Chosen at first. */
  suggested: Moment
  /** There is none while a time is half entered. */
  onChange(at: string | undefined): void
}

export function SinceChoice({ suggested, onChange }: Props) {
  const [times] = useState(() => [ago(10, 'ten minutes ago'), anHourAgo(), ago(24 * 60, 'a day ago')])
  const [choice, setChoice] = useState(suggested.at)
  const checkpoints = useCheckpoints().items?.map(momentOfCheckpoint) ?? []
  const others = [historyState.getState().lastVisit ?? [], times, checkpoints]
    .flat()
    .filter(({ at, title }) => at !== suggested.at && title !== suggested.title)

  function choose(at: string) {
    setChoice(at)
    onChange(at === OTHER ? undefined : at)
  }

  return (
    <>
      <label className="field">
        Since
        <select className="input" value={choice} onChange={({ target }) => choose(target.value)}>
          {[suggested, ...others].map(({ at, title }) => (
            <option key={at} value={at}>
              {title.charAt(0).toUpperCase() + title.slice(1)}
            </option>
          ))}
          <option value={OTHER}>Another time…</option>
        </select>
      </label>
      {choice === OTHER && (
        <label className="field">
          Time
          <input
            className="input"
            type="datetime-local"
            onChange={({ target }) => onChange(new Date(target.value).toJSON() ?? undefined)}
          />
        </label>
      )}
    </>
  )
}
