import { useCallback, useState } from 'react'
import { messageOf } from './wording.ts'

/** Runs requests for a form, which can then show that one is under way or why the last one failed. */
export function useRequest() {
  const [{ isBusy, problem }, setState] = useState<{ isBusy: boolean; problem?: string }>({ isBusy: false })
  const send = useCallback(async (request: () => Promise<unknown>) => {
    setState({ isBusy: true })
    const problem = await request().then(() => undefined, messageOf)
    setState({ isBusy: false, problem })
  }, [])
  return { isBusy, problem, send }
}
