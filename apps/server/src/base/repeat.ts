/** Runs `work` again and again, with a pause before each run. Returns the function that stops it. */
export function repeat(pauseMs: number, work: () => Promise<unknown>, onFailure: (error: unknown) => void) {
  let isFailing = false
  const run = async () => {
    try {
      await work()
      isFailing = false
    } catch (error) {
      // A spell of failures is reported once.
      if (timer && !isFailing) onFailure(error)
      isFailing = true
    }
    timer?.refresh()
  }
  let timer: NodeJS.Timeout | undefined = setTimeout(run, pauseMs)
  return () => {
    clearTimeout(timer)
    timer = undefined
  }
}
