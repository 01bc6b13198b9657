// A member's name is the server's word, and everyone else is marked as a guest.
import { joinTokens, shownName } from '@manyhands/protocol'
import { update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { rawClient, stockClient } from '../support/clients.ts'
import { clientOf, invited } from '../support/members.ts'
import { ADMIN, addBox, openStudio, record } from '../support/studio.ts'

/** Ada is a member, and a guest has taken her name. */
async function openWithNamesakes() {
  const studio = await openStudio()
  const ada = await invited(studio, 'Ada')
  await clientOf(studio).members.share(studio.scene, ada.id, 'editor')
  const [member, guest] = [await studio.join('Not Ada', ada), await studio.join('Ada', { color: ada.color })]
  const host = await studio.join('Host', { token: ADMIN })
  const crate = addBox(host, 'Crate')
  await host.saved()
  await expect.poll(() => member.scene.get(crate) && guest.scene.get(crate)).toBeDefined()
  return { studio, ada, member, guest, host, crate }
}

const namesIn = ({ people }) => people.others.map(shownName).sort()

test('presence has the server’s word, whatever a client says, and follows a change of name', async () => {
  const { studio, ada, member, host } = await openWithNamesakes()
  const { token: link } = await studio.link('viewer')
  const claim = { name: 'Bo', color: '#000', selection: [], guest: false }
  ;(await rawClient(studio, link)).send({
    type: 'awareness',
    entries: [{ client: 7, clock: 1, json: JSON.stringify(claim) }],
  })
  stockClient(studio, link).provider.awareness.setLocalState({ ...claim, name: 'Cy' })
  stockClient(studio, ada.token).provider.awareness.setLocalState(claim)
  await studio.join('By link', { token: joinTokens(link, (await invited(studio, '')).token) })
  const guests = ['Bo (guest)', 'Cy (guest)', expect.stringMatching(/^Member \w+$/)]
  await expect.poll(() => namesIn(host)).toEqual(['Ada', 'Ada', 'Ada (guest)', ...guests])
  expect(namesIn(member)).toContain('Host')

  await ada.http.members.setProfile({ name: 'Al', color: '#123456' })

  await expect.poll(() => namesIn(host)).toEqual(['Ada (guest)', 'Al', 'Al', ...guests])
  await expect.poll(() => member.people.me).toMatchObject({ name: 'Al', color: '#123456', guest: false })
})

test('locks, conflicts, activity, comments and merges tell a guest from the member of the same name', async () => {
  const { studio, member, guest, host, crate } = await openWithNamesakes()
  const refused = record(host, 'refused')

  for (const [index, [room, shown]] of [
    [member, 'Ada'],
    [guest, 'Ada (guest)'],
  ].entries()) {
    const grab = room.grab([crate])
    await expect.poll(() => host.holder(crate) && shownName(host.holder(crate))).toBe(shown)
    expect((await host.grab([crate]).granted).message).toContain(`${shown} is moving it`)
    grab.cancel()

    host.disconnect()
    host.run(update(crate, { name: `Host’s ${index}` }))
    room.run(update(crate, { name: `Theirs ${index}` }))
    await room.saved()
    await host.reconnect()
    await expect.poll(() => refused[index]?.message).toMatch(index ? /Ada \(guest\)/ : /Ada(?! \(guest)/)
    await room.review.comment({ entity: crate, text: 'Mine' })
  }
  const listed = async (list) =>
    Object.values((await studio.request('GET', `/api/scenes/${studio.scene}/${list}`)).body)[0]
  expect((await listed('activity')).map(({ author }) => shownName(author))).toEqual(['Ada (guest)', 'Ada', 'Host'])
  expect((await listed('comments')).map(({ author }) => shownName(author))).toEqual(['Ada (guest)', 'Ada'])
})

test('a merge credits the member and the guest apart, and its author cannot claim to be signed in', async () => {
  const { studio, ada, host } = await openWithNamesakes()
  const [{ id: scene }, link] = [await host.branches.create('Try'), await studio.link('editor')]
  for (const { token } of [ada, link]) {
    const room = await studio.join('Ada', { scene, token })
    addBox(room, 'Barrel')
    await room.saved()
  }

  await studio.request('POST', `/api/scenes/${scene}/merge`, {
    token: link.token,
    body: { by: { name: 'Ada', color: ada.color, guest: false } },
  })

  const [{ author, cause }] = (await studio.request('GET', `/api/scenes/${studio.scene}/activity`)).body.edits
  expect([shownName(author), cause]).toEqual(['Ada (guest)', 'Merged “Try”, with work by Ada and Ada (guest)'])
})

test('a member is one person on every device, and leaves a browser nothing to be them with', async () => {
  const { studio, ada, member, crate } = await openWithNamesakes()
  const { id } = await member.review.comment({ entity: crate, text: 'Mine' })
  const remove = async (options) =>
    (await studio.request('DELETE', `/api/scenes/${studio.scene}/comments/${id}`, options)).status
  const { person } = await (await rawClient(studio, ada.token)).first('welcome')
  const { token } = await studio.link('editor')

  expect((await (await rawClient(studio, token, { person })).first('welcome')).person).not.toContain(ada.id)
  expect(await remove({ token, headers: { 'manyhands-person': person } })).toBe(403)
  expect(await remove({ token: ada.token })).toBe(204)
})

test('a member cannot take another’s name, and no name hides the mark of a guest', async () => {
  const studio = await openStudio()
  const [, { http }] = [await invited(studio, 'Ada Lovelace'), await invited(studio, 'Bo')]

  await expect(http.members.setProfile({ name: ' áda \u200b LOVELACE' })).rejects.toMatchObject({ code: 'conflict' })
  await expect(http.members.setProfile({ name: ' \u200b' })).rejects.toMatchObject({ code: 'bad-request' })
  expect(await http.members.setProfile({ name: 'BO' })).toMatchObject({ name: 'BO' })
  expect(shownName({ name: `Ada\u202e${'\u00a0'.repeat(50)}\n`, guest: true })).toBe('Ada (guest)')
})
