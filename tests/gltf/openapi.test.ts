import { expect, test } from 'vitest'
import { openStudio } from '../support/studio.ts'

test('the server describes its routes, with their schemas and who may use them', async () => {
  const studio = await openStudio()

  const { openapi, paths } = (await studio.request('GET', '/api/openapi.json', { token: null })).body

  expect(openapi).toBe('3.1.0')
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/healthz', '/sync/{scene}', '/api/scenes/{scene}/links']))
  expect(paths['/api/scenes'].post.requestBody.content['application/json'].schema.required).toEqual(['name'])
  expect(paths['/api/imports'].post.requestBody.content).toHaveProperty('multipart/form-data')
  expect(paths['/api/scenes/{scene}/export.glb'].get.responses[200].content).toHaveProperty('model/gltf-binary')
  expect(paths['/api/scenes/{scene}/assets'].post.description).toContain('editor’s')

  for (const [path, operations] of Object.entries(paths)) {
    for (const { parameters = [], responses } of Object.values(operations)) {
      const inPath = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`)
      expect(inPath, path).toEqual(path.match(/\{\w+\}/g) ?? [])
      expect(responses.default.content['application/json'].schema.required, path).toEqual(['code', 'message'])
    }
  }
})
