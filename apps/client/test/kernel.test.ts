import { expect, test, vi } from 'vitest'
import { createStore } from 'zustand'
import { Changes } from '../src/kernel/changes.ts'
import { CommandRegistry } from '../src/kernel/commands.ts'
import { PointerTools } from '../src/kernel/pointer-tools.ts'

const escapeCommand = (id, keyPriority) => ({ id, title: id, keys: ['Escape'], keyPriority, run() {} })

test('a shared key goes by priority, whichever command was added first', () => {
  const commands = new CommandRegistry()
  commands.add(escapeCommand('a.middle', 10), escapeCommand('a.last', undefined), escapeCommand('a.first', 20))

  expect(commands.boundTo('Escape').map(({ id }) => id)).toEqual(['a.first', 'a.middle', 'a.last'])
  expect(() => commands.add(escapeCommand('b.tied', 10))).toThrow('b.tied and a.middle share a key')
})

test('a press is offered to the tools in their order, until one takes it', () => {
  const tools = new PointerTools(undefined)
  const offered = []
  for (const order of [30, 10, 20]) tools.add({ order, onPress: () => offered.push(order) && order === 20 })

  tools.current.onPress({})
  expect(offered).toEqual([10, 20])
})

test('one tool puts away another that is waiting, but not a gesture under way', () => {
  const tools = new PointerTools(undefined)
  const onExit = vi.fn()
  tools.toggle({ name: 'measuring', waitsForClick: true, onExit })
  tools.toggle({ name: 'commenting', waitsForClick: true })
  expect([tools.current.name, onExit.mock.calls.length]).toEqual(['commenting', 1])

  tools.enter({ name: 'dragging', isExclusive: true })
  tools.toggle({ name: 'measuring', waitsForClick: true })
  expect(tools.current.name).toBe('dragging')
})

test('a listener hears once of a run of changes to its topics, and never of others', async () => {
  const changes = new Changes()
  const featureState = createStore(() => 0)
  changes.track(featureState)
  const heard = []
  for (const topic of ['scene', 'people', 'commands']) changes.subscribeSettled([topic], () => heard.push(topic))

  changes.notify('scene')
  changes.notify('scene')
  await Promise.resolve()
  expect(heard.splice(0)).toEqual(['scene', 'commands'])

  featureState.setState(1)
  await Promise.resolve()
  expect(heard).toEqual(['commands'])
})
