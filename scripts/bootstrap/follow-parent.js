/**
 * npm passes a signal to the shell that runs the script, and Debian's shell dies without passing it further.
 * Being orphaned is then the only sign that this process was asked to stop.
 */
export function stopWithParent() {
  const parent = process.ppid
  const timer = setInterval(() => {
    if (process.ppid === parent) return
    clearInterval(timer)
    process.kill(process.pid, 'SIGTERM')
  }, 100).unref()
  // Ctrl-C reaches the shell and this process alike, and one shutdown is enough.
  process.once('exit', () => clearInterval(timer))
}
