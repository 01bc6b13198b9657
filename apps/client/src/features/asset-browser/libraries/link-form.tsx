import { HttpClient } from '@manyhands/sdk/internal'
import { useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { useStore } from 'zustand'
import { HOME_URL, sceneUrl } from '../../../kernel/address.ts'
import { credentialFor, tokensFor } from '../../../kernel/saved-tokens.ts'
import { useEditor } from '../../../kernel/use-editor.ts'
import { Problem } from '../../../ui/problem.tsx'
import { refreshLibraries } from './refreshing.ts'

const BY_LINK = 'link'

interface Choice {
  scene: string
  token: string | undefined
}

/** The scenes that this browser's tokens open, each with the token that has the highest role. */
async function knownScenes() {
  const lists = await Promise.allSettled(
    tokensFor().map(async (token) => {
      const { scenes } = await new HttpClient(HOME_URL, credentialFor(token)).listScenes()
      return scenes.map(({ id, name }) => ({ scene: id, name, token }))
    }),
  )
  const all = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []))
  const distinct = new Map(all.toReversed().map((each) => [each.scene, each]))
  return [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name))
}

function choiceIn(link: string): Choice {
  const { pathname = '', hash = '' } = URL.canParse(link) ? new URL(link) : {}
  const scene = /\/s\/([\w-]+)\/?$/.exec(pathname)?.[1]
  if (!scene) throw new Error(`A scene’s link is like ${sceneUrl('SCENE')}#token=TOKEN.`)
  return { scene, token: new URLSearchParams(hash.slice(1)).get('token') ?? tokensFor(scene)[0] }
}

export function LinkForm() {
  const editor = useEditor()
  const { http, sceneId, placeables } = editor
  const linked = useStore(placeables.libraries).flatMap(({ scene, problem }) => (problem ? [] : scene))
  const known = useQuery({ queryKey: ['known-scenes'], queryFn: knownScenes }).data ?? []
  const offered = known.filter(({ scene }) => scene !== sceneId && !linked.includes(scene))
  const [picked, setPicked] = useState<string>()
  const [link, setLink] = useState('')
  const chosen = picked === BY_LINK || link ? undefined : (offered.find(({ scene }) => scene === picked) ?? offered[0])

  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const { scene, token } = chosen ?? choiceIn(link.trim())
      await http.linkLibrary(sceneId, { scene, token })
      await refreshLibraries(editor)
      setLink('')
    },
  })

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        if (!isPending) mutate()
      }}
    >
      <div className="row library-link">
        {offered.length > 0 && (
          <select
            className="input grow"
            aria-label="Scene"
            value={chosen?.scene ?? BY_LINK}
            onChange={({ target }) => {
              setPicked(target.value)
              setLink('')
            }}
          >
            {offered.map(({ scene, name }) => (
              <option key={scene} value={scene}>
                {name}
              </option>
            ))}
            <option value={BY_LINK}>Another, by its link…</option>
          </select>
        )}
        {!chosen && (
          <input
            className="input grow"
            aria-label="A link to the scene"
            placeholder="Paste a link to the scene"
            value={link}
            onChange={({ target }) => setLink(target.value)}
          />
        )}
        <button type="submit" className="button primary" disabled={!chosen && !link.trim()} aria-busy={isPending}>
          Link
        </button>
      </div>
      <Problem text={error?.message} />
    </form>
  )
}
