import type { SearchQuery } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import type { ReactNode } from 'react'
import { queryClient, useList } from '../../kernel/server-queries.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { ListStatus } from '../../ui/list.tsx'

export interface TableProps {
  admin: HttpClient
  search: string
}

export const refreshRecords = () => queryClient.invalidateQueries({ queryKey: ['admin'] })

interface Props<Item> {
  name: string
  search: string
  /** There is one more, with no heading, for actions. */
  columns: string[]
  load(page: SearchQuery): Promise<{ items: Item[]; next: string | null }>
  /** The cells of one row. */
  children(item: Item): ReactNode
}

export function RecordTable<Item extends { id: string }>({ name, search, columns, load, children }: Props<Item>) {
  const list = useList(['admin', name, search], (page) => load({ ...page, search }))
  return (
    <div className="records">
      <table aria-label={name}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} className="caption">
                {column}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {list.items?.map((item) => (
            <tr key={item.id}>{children(item)}</tr>
          ))}
        </tbody>
      </table>
      <ListStatus {...list}>
        <p className="muted">{search ? 'Nothing matches.' : `There are no ${name.toLowerCase()}.`}</p>
      </ListStatus>
    </div>
  )
}

/** Asks before something is ended. */
export const askToEnd = (title: string, description: string, verb: string, end: () => Promise<void>) =>
  showDialog(
    <FormDialog
      title={title}
      description={description}
      verb={verb}
      size="small"
      isDestructive
      onSubmit={() => end().then(refreshRecords)}
    />,
  )
