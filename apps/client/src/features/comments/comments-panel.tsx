import { useState } from 'react'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { actsAs } from '../../kernel/editor.ts'
import { useWatch } from '../../kernel/use-editor.ts'
import { ItemList, ListStatus } from '../../ui/list.tsx'
import { comments } from './state.ts'
import { ThreadItem } from './thread-item.tsx'
import { listedThreads } from './threads.ts'
import { useMarkRead } from './unread.tsx'
import './comments.css'

const THREADS_AT_A_TIME = 50

export function CommentsPanel() {
  const { threads, listsResolved, openThread } = useStore(comments)
  const canComment = useWatch(['status'], (editor) => actsAs(editor, 'commenter'))
  const [count, setCount] = useState(THREADS_AT_A_TIME)
  useMarkRead()
  const listed = listedThreads()
  const shown = listed?.filter(({ id }, index) => index < count || id === openThread)
  const showMore = listed && listed.length > count ? () => setCount(count + THREADS_AT_A_TIME) : undefined
  return (
    <>
      <div className="list-bar row">
        <div className="segments">
          {[false, true].map((resolved) => (
            <button
              key={`${resolved}`}
              type="button"
              aria-pressed={resolved === listsResolved}
              onClick={() => comments.setState({ listsResolved: resolved, openThread: undefined })}
            >
              {resolved ? 'Resolved' : 'Open'} {threads.value?.filter((thread) => thread.resolved === resolved).length}
            </button>
          ))}
        </div>
        <CommandButton id="comment.pins" />
        {canComment && <CommandButton id="comment.tool" />}
      </div>
      <div className="list-scroller">
        <ItemList label="Threads">
          {shown?.map((thread) => (
            <ThreadItem key={thread.id} thread={thread} />
          ))}
        </ItemList>
        <ListStatus items={listed} problem={threads.problem} retry={threads.retry} showMore={showMore}>
          <b>No {listsResolved ? 'resolved' : 'open'} comments</b>
          {canComment ? (
            <p>
              Press <kbd>C</kbd> and click on something to pin a comment to it.
            </p>
          ) : (
            'Your link lets you read comments, but not write them.'
          )}
        </ListStatus>
      </div>
    </>
  )
}
