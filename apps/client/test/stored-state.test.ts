import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'

const release = JSON.parse(
  readFileSync(new URL('../../../tests/fixtures/release-0.1.0/browser.json', import.meta.url), 'utf8'),
)
const RELEASED = Object.fromEntries(release.storage.localStorage.map(({ name, value }) => [name, value]))

/** Starts a page afresh over this localStorage. Returns the function by which another tab writes to it. */
function openPage(stored, overrides = {}) {
  const window = new EventTarget()
  vi.resetModules()
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window))
  vi.stubGlobal('document', { baseURI: 'http://127.0.0.1/' })
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
    ...overrides,
  })
  return (key, state) => {
    stored[key] = JSON.stringify(state)
    window.dispatchEvent(Object.assign(new Event('storage'), { key }))
  }
}

const loadTokens = () => import('../src/kernel/saved-tokens.ts')
const loadIdentity = async () => (await import('../src/features/people/identity.ts')).identity
const loadPreferences = async () => (await import('../src/kernel/preferences.ts')).preferences

afterEach(() => vi.unstubAllGlobals())

test("the release's tokens, name and preferences are read, and stay stored as they were", async () => {
  const stored = { ...RELEASED }
  const released = (name) => JSON.parse(RELEASED[`manyhands/${name}`])
  openPage(stored)

  expect(released('keyring').keys).not.toEqual([])
  expect((await loadTokens()).tokensFor()).toEqual(released('keyring').keys.map(({ token }) => token))
  expect((await loadIdentity()).getState()).toEqual(released('identity'))
  expect((await loadPreferences()).getState()).toMatchObject(released('preferences'))
  for (const [key, text] of Object.entries(RELEASED)) expect(JSON.parse(stored[key])).toMatchObject(JSON.parse(text))
})

test('a token that another tab saves is kept when this one saves its own', async () => {
  const stored = {}
  const writeFromOtherTab = openPage(stored)
  const { rememberToken } = await loadTokens()
  const [theirs] = JSON.parse(RELEASED['manyhands/keyring']).keys

  writeFromOtherTab('manyhands/keyring', { keys: [theirs] })
  rememberToken('mine', theirs.access)

  expect(JSON.parse(stored['manyhands/keyring']).keys.map(({ token }) => token)).toEqual(['mine', theirs.token])
})

test('a random name is the same on the next page', async () => {
  const stored = {}
  openPage(stored)
  const first = (await loadIdentity()).getState()
  expect(JSON.parse(stored['manyhands/identity'])).toEqual(first)

  openPage(stored)
  expect((await loadIdentity()).getState()).toEqual(first)
})

test.each([
  ['{"snaps": true, "moveStep": -1}', true],
  ['{"snaps": tr', false],
  ['null', false],
])('what is wrong in %s falls back to its default', async (text, snaps) => {
  openPage({ 'manyhands/preferences': text })
  expect((await loadPreferences()).getState()).toMatchObject({ snaps, moveStep: 0.5 })
})

test('where storage is forbidden, state lasts as long as the page', async () => {
  const refuse = () => {
    throw new DOMException('Access is denied', 'SecurityError')
  }
  openPage({}, { getItem: refuse, setItem: refuse })
  const preferences = await loadPreferences()

  preferences.setState({ snaps: true })
  expect(preferences.getState().snaps).toBe(true)
})
