// While a review is on, this tab shows the result in the branch's place. Both scenes go on syncing behind it.
import { type Change, type Choices, type Direction, fail, type MergeReview } from '@manyhands/protocol'
import { draftOf, findingProblems, isSameJson, type SceneView } from '@manyhands/scene'
import { compareScenes } from '@manyhands/scene/review'
import type { Editor } from '../../kernel/editor.ts'
import { sendEdits } from '../../kernel/edits.ts'
import { openPanel } from '../../kernel/panels.ts'
import { select } from '../../kernel/selection.ts'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { compareWith, historyState } from '../history/state.ts'
import { reviewState } from './state.ts'

const REVIEWING = { ...fail('read-only', 'You are reviewing a merge. Leave the review to edit.'), isOfPresent: true }
/** The parent's room sends no news here, so the server is asked again after a rest. */
const REST = { leastMs: 2_000, perWork: 10 }
const SLICE_MS = 8

let running: { askAgain(): void; stop(): void } | undefined

export function installReviewing(editor: Editor) {
  reviewState.subscribe(({ choices }, before) => choices !== before.choices && running?.askAgain())
  historyState.subscribe(({ preview, ghosts }) => (preview !== 'off' || ghosts) && endReview(editor))
}

export function beginReview(editor: Editor, direction: Direction) {
  endReview(editor)
  compareWith(undefined)
  select(editor, [])
  editor.tools.rest()
  editor.state.setState({ readOnly: REVIEWING })
  reviewState.setState({ direction })
  openPanel(editor, 'merge')
  running = keepReviewing(editor, direction)
}

/** Choices are kept, since a key stands for the values that it was chosen on. */
export function endReview({ room, state }: Editor) {
  if (!running) return
  running.stop()
  running = undefined
  reviewState.setState(({ choices, showsGhosts }) => ({ choices, showsGhosts }), true)
  room.overlay([])
  if (state.getState().readOnly === REVIEWING) state.setState({ readOnly: undefined })
}

export const reviewAgain = () => running?.askAgain()

function keepReviewing(editor: Editor, direction: Direction) {
  let [round, hasBranchChanged] = [0, false]
  let timer: ReturnType<typeof setTimeout> | undefined
  const stopListening = editor.room.scene.onChange((_, { isPreview }) => {
    hasBranchChanged ||= !isPreview
  })

  async function ask() {
    const [mine, startMs, { choices }] = [++round, performance.now(), reviewState.getState()]
    clearTimeout(timer)
    try {
      await sendEdits(editor)
      const review = await editor.room.branches.review(direction, choices)
      if (mine !== round) return
      const { shown } = reviewState.getState()
      if (!shown || hasBranchChanged || !isSameJson(review, shown.review)) show(editor, direction, review, choices)
      else reviewState.setState({ shown: { ...shown, choices }, failure: undefined })
      hasBranchChanged = false
    } catch (error) {
      if (mine !== round) return
      reviewState.setState({ failure: messageOf(error) })
    }
    timer = setTimeout(ask, Math.max(REST.leastMs, REST.perWork * (performance.now() - startMs)))
  }

  ask()
  return {
    askAgain: ask,
    stop() {
      round++
      clearTimeout(timer)
      stopListening()
    },
  }
}

function show({ room }: Editor, direction: Direction, review: MergeReview, choices: Choices) {
  room.overlay(review.result as Change[])
  const branch = room.scene.withoutPreviews
  const versions = { branch, parent: draftOf(branch, review.parent as Change[]) }
  const before = direction === 'merge' ? versions.parent : branch

  const keys = new Set(review.conflicts.map(({ key }) => key))
  const outdated = reviewState.getState().shown?.review.conflicts.filter(({ key }) => choices[key] && !keys.has(key))
  const askedAgain = review.conflicts.find(
    ({ key, subject }) => !choices[key] && outdated?.some((each) => each.subject === subject),
  )
  if (askedAgain)
    toast({ tone: 'info', text: `${askedAgain.subject} It has changed since you chose, so choose again.` })

  const shown = { review, choices, versions, before, comparison: compareScenes(before, room.scene) }
  reviewState.setState(({ focus }) => ({
    shown,
    failure: undefined,
    focus: focus && !keys.has(focus) ? askedAgain?.key : focus,
  }))
  // The result may place models that the branch does not. One that cannot be measured leaves the other checks to run.
  const list = () => listNewProblems(before, room.scene, review)
  room.models.measured().then(list, list)
}

async function listNewProblems(before: SceneView, result: SceneView, review: MergeReview) {
  const isCurrent = () => reviewState.getState().shown?.review === review
  async function problemsOf(scene: SceneView) {
    const work = findingProblems(scene)
    for (let sinceMs = performance.now(); isCurrent(); ) {
      const step = work.next()
      if (step.done) return step.value
      if (performance.now() - sinceMs < SLICE_MS) continue
      await new Promise((resolve) => setTimeout(resolve))
      sinceMs = performance.now()
    }
    return []
  }
  const known = new Set((await problemsOf(before)).map(({ key }) => key))
  const problems = (await problemsOf(result)).filter(({ key }) => !known.has(key))
  if (isCurrent()) reviewState.setState({ problems })
}
