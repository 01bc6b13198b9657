/** Makes calls to an async method wait until `release()`. `calls` counts those that have reached it. */
export function stall(object, method) {
  const original = object[method]
  let open = () => {}
  const opened = new Promise((resolve) => {
    open = resolve
  })
  const stalled = {
    calls: 0,
    release() {
      object[method] = original
      open()
    },
  }
  object[method] = async (...args) => {
    stalled.calls++
    await opened
    return original.apply(object, args)
  }
  return stalled
}

/** Makes SQLite itself refuse to grow, as on a full disk. Gives the function that makes room again. */
export async function fillDisk({ server }) {
  const pragma = (text) => server.parts.db.executeQuery({ sql: `PRAGMA ${text}`, parameters: [], query: {} })
  await pragma('max_page_count = 1')
  return () => pragma('max_page_count = 1000000')
}
