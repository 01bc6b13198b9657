import { launchBrowser } from '../editor/tabs.ts'
import { atMost, counted, medians, type Suite, under } from '../support/report.ts'
import { startManyhands } from '../support/servers.ts'
import { generatedKit, jsonOf, realKit } from './kit-files.ts'
import { createLevel } from './level.ts'
import { arriveInEditor, dragInEditor, visitInThree } from './visits.ts'

const PLAIN = 'three.js, GLTFLoader and clones'

/** A level made of a kit, beside the same in plain three.js with shadows like ours. */
export const kit: Suite = async function* (size) {
  const files = size(await realKit(), undefined) ?? generatedKit(size(1024, 16))
  const [runs, moves, plainMoves] = size([3, 100, 10], [1, 2, 2])
  const browser = await launchBrowser()
  const server = await startManyhands()
  try {
    const few = await createLevel(server, files, size(2_000, 210))
    const many = await createLevel(server, files, size(20_000, 420))
    await server.untilIdle()

    const title = `${counted(few.count)} placements of ${files.files.length} models of ${files.origin}`
    const [arrived, plain] = [
      await medians(runs, () => arriveInEditor(browser, server, few)),
      await visitInThree(browser, few, plainMoves),
    ]
    yield atMost(1 / 3, `${title}, until all are drawn`, 's', arrived.seconds, { [PLAIN]: plain.seconds })
    yield { work: 'The CPU time in that', unit: 's', ours: arrived.cpuSeconds, others: { [PLAIN]: plain.cpuSeconds } }
    yield { ...under(64, 'Texture memory', 'MB', arrived.textureMb), others: { [PLAIN]: plain.textureMb } }
    yield {
      work: 'Images uploaded',
      unit: 'images',
      ours: arrived.imageUploads,
      others: { [PLAIN]: plain.imageUploads },
    }

    const dragged = await dragInEditor(browser, few, moves)
    yield atMost(1 / 10, 'Dragging one piece, JS per frame', 'ms', dragged.jsMs, { [PLAIN]: plain.jsMs })
    yield {
      work: 'Its draw calls, with shadows, outline and gizmo',
      unit: 'calls',
      ours: dragged.drawCalls,
      others: { [PLAIN]: plain.drawCalls },
      target: { text: 'at most 15', met: dragged.drawCalls <= 15 },
    }

    const { file } = await server.http.exportScene(few.scene, { format: 'glb' })
    const exported = jsonOf(Buffer.from(await file.arrayBuffer()))
    for (const list of ['images', 'materials']) {
      const others = { 'in the kit’s files': files.files.flatMap(({ bytes }) => jsonOf(bytes)[list] ?? []).length }
      yield { work: `The export’s ${list}`, unit: list, ours: exported[list].length, others }
    }

    const atFew = `the same, at ${counted(few.count)}`
    const [{ seconds }, plainMany] = [await arriveInEditor(browser, server, many), await visitInThree(browser, many, 2)]
    const work = `${counted(many.count)} placements, until all are drawn`
    yield { work, unit: 's', ours: seconds, others: { [PLAIN]: plainMany.seconds } }
    const { jsMs } = await dragInEditor(browser, many, moves)
    yield atMost(2, 'Dragging one piece, JS per frame', 'ms', jsMs, { [atFew]: dragged.jsMs, [PLAIN]: plainMany.jsMs })

    const singly = [await dragInEditor(browser, many, 2, false), await dragInEditor(browser, few, 2, false)] as const
    yield atMost(1.05, 'Its draw calls without WEBGL_multi_draw', 'calls', singly[0].drawCalls, {
      [atFew]: singly[1].drawCalls,
    })
  } finally {
    await Promise.all([browser.close(), server.stop()])
  }
}
