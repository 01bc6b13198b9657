import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

/** WebDriver's names for keys. */
export const KEYS = { Enter: '\uE007', Backspace: '\uE003', Control: '\uE009', Escape: '\uE00C', F2: '\uE032' }

const PREFERENCES = {
  'webgl.force-enabled': true,
  // The server goes by its address, so nothing else that Firefox would call can be found.
  'network.dns.disabled': true,
}

type Pixel = readonly [x: number, y: number]

/** Firefox, through the geckodriver and the firefox on PATH. Playwright drives only a build of its own. */
export async function openFirefox() {
  const driver = spawn('geckodriver', ['--host=127.0.0.1', '--port=0', '--websocket-port=0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  await once(driver, 'spawn')
  const [banner] = await once(createInterface(driver.stdout), 'line')
  let url = `http://${banner.match(/Listening on (\S+)/)[1]}/session`

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.message}`)
    return value
  }

  const capabilities = { alwaysMatch: { 'moz:firefoxOptions': { prefs: PREFERENCES } } }
  const { sessionId } = await call('', { capabilities }).catch((error) => {
    driver.kill()
    throw error
  })
  url += `/${sessionId}`
  await call('/window/rect', { width: 1000, height: 720 })

  const mouse = (...actions: object[]) => call('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
  const keyboard = (actions: object[]) => call('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
  const strokes = (type: string, keys: string[]) => keys.map((value) => ({ type, value }))
  const firefox = {
    goTo: (url: string) => call('/url', { url }),
    reload: () => call('/refresh', {}),
    /** Runs in the page, so it sees only its arguments. */
    evaluate: <Args extends unknown[], Value>(run: (...args: Args) => Value, ...args: Args): Promise<Awaited<Value>> =>
      call('/execute/sync', { script: `return (${run})(...arguments)`, args }),
    screenshot: (): Promise<string> => call('/screenshot'),
    moveTo: ([x, y]: Pixel) => mouse({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
    press: (button = 0) => mouse({ type: 'pointerDown', button }),
    release: (button = 0) => mouse({ type: 'pointerUp', button }),
    async click(pixel: Pixel) {
      await firefox.moveTo(pixel)
      await firefox.press()
      await firefox.release()
    },
    type: (text: string) =>
      keyboard([...text].flatMap((key) => [...strokes('keyDown', [key]), ...strokes('keyUp', [key])])),
    chord: (...keys: string[]) => keyboard([...strokes('keyDown', keys), ...strokes('keyUp', keys.toReversed())]),
    async close() {
      await call('', undefined, 'DELETE').finally(() => driver.kill())
    },
  }
  return firefox
}

export type Firefox = Awaited<ReturnType<typeof openFirefox>>
