import { type Comment, shownName, type Thread } from '@manyhands/protocol'
import { isAlive } from '@manyhands/scene'
import { Trash2 } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { useStore } from 'zustand'
import { ActionButton } from '../../kernel/command-controls.tsx'
import { actsAs } from '../../kernel/editor.ts'
import { Byline } from '../../kernel/names.tsx'
import { useList } from '../../kernel/server-queries.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Avatar, PersonName } from '../../ui/avatar.tsx'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { Item, ListStatus } from '../../ui/list.tsx'
import { timeAgo } from '../../ui/times.ts'
import { Tip } from '../../ui/tip.tsx'
import { Composer } from './composer.tsx'
import { comments } from './state.ts'
import { goToThread, mayDelete, sendReply, subjectOf } from './threads.ts'

export function ThreadItem({ thread }: { thread: Thread }) {
  const editor = useEditor()
  const { id, author, createdAt, entity, text, replyCount } = thread
  const isOpen = useStore(comments, ({ openThread }) => openThread === id)
  const subject = useWatch(
    ['scene'],
    ({ room: { scene } }) => subjectOf(scene, entity) + (isAlive(scene, entity) ? '' : ' (deleted)'),
  )

  const element = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (isOpen) element.current?.scrollIntoView({ block: 'nearest' })
  }, [isOpen])

  function toggle() {
    comments.setState({ openThread: isOpen ? undefined : id })
    if (!isOpen) goToThread(editor, thread)
  }

  const summary = (
    <>
      <span className="truncated">
        <b>{shownName(author)}</b> <span className="muted">on</span> {subject}
      </span>
      <Byline at={createdAt} author={author} isNamed />
      {!isOpen && <span className="comment-text excerpt">{text}</span>}
      {!isOpen && replyCount > 0 && (
        <span className="reply-count">{replyCount === 1 ? '1 reply' : `${replyCount} replies`}</span>
      )}
    </>
  )
  return (
    <Item ref={element} mark={<Avatar {...author} />} summary={summary} isOpen={isOpen} onToggle={toggle}>
      <Conversation thread={thread} />
    </Item>
  )
}

function Conversation({ thread: { id, text, replies, replyCount, resolution } }: { thread: Thread }) {
  const editor = useEditor()
  const canReply = useWatch(['status'], (editor) => actsAs(editor, 'commenter'))
  return (
    <>
      <p className="comment-text first">{text}</p>
      {replyCount > replies.length ? (
        <ManyReplies thread={id} />
      ) : (
        replies.map((reply) => <Reply key={reply.id} reply={reply} />)
      )}
      {resolution && (
        <p className="muted">
          Resolved{resolution.author && ` by ${shownName(resolution.author)}`} {timeAgo(resolution.at)}.
          {canReply && ' A reply reopens it.'}
        </p>
      )}
      {canReply && (
        <Composer
          to={`thread/${id}`}
          label="Reply"
          onSend={() => sendReply(editor, id)}
          onEscape={() => editor.viewport.focus()}
        />
      )}
      <div className="item-actions">
        <ActionButton id="thread.resolve">Resolve</ActionButton>
        <ActionButton id="thread.reopen">Reopen</ActionButton>
        <ActionButton id="thread.delete">Delete…</ActionButton>
      </div>
    </>
  )
}

/** More than come with their thread. */
function ManyReplies({ thread }: { thread: string }) {
  const { review } = useEditor().room
  const list = useList<Comment>(['comments', 'replies', thread], (page) =>
    review.replies(thread, page).then(({ replies, next }) => ({ items: replies, next })),
  )
  return (
    <>
      {list.items?.map((reply) => (
        <Reply key={reply.id} reply={reply} />
      ))}
      <ListStatus {...list}>No replies</ListStatus>
    </>
  )
}

function Reply({ reply }: { reply: Comment }) {
  const { author, createdAt, text } = reply
  const isDeletable = useWatch(['status'], (editor) => mayDelete(editor, reply))
  const remove = () => showDialog(<DeleteCommentDialog comment={reply} />)
  return (
    <article className="reply">
      <header className="row">
        <Avatar {...author} />
        <span className="item-summary">
          <b>
            <PersonName {...author} />
          </b>
          <Byline at={createdAt} author={author} isNamed />
        </span>
        {isDeletable && (
          <Tip text="Delete the reply">
            <button type="button" className="button quiet" aria-label="Delete the reply" onClick={remove}>
              <Trash2 />
            </button>
          </Tip>
        )}
      </header>
      <p className="comment-text">{text}</p>
    </article>
  )
}

export function DeleteCommentDialog({ comment }: { comment: Comment | Thread }) {
  const { room } = useEditor()
  const isThread = 'replies' in comment
  return (
    <FormDialog
      title={`Delete the ${isThread ? 'thread' : 'reply'} by ${shownName(comment.author)}`}
      description={isThread ? 'It goes for good, with all its replies. Resolving would keep it.' : 'It goes for good.'}
      verb="Delete"
      size="small"
      isDestructive
      onSubmit={() => room.review.deleteComment(comment.id)}
    />
  )
}
