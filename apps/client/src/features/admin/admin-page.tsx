import type { HttpClient } from '@manyhands/sdk/internal'
import { ArrowLeft } from 'lucide-react'
import { useState } from 'react'
import { HOME_URL } from '../../kernel/address.ts'
import { PageFrame } from '../../ui/page-frame.tsx'
import { SearchBox } from '../../ui/search-box.tsx'
import { Segments } from '../../ui/segments.tsx'
import { InviteButton } from '../sharing/invite-button.tsx'
import { LinkTable } from './link-table.tsx'
import { MemberTable } from './member-table.tsx'
import { refreshRecords } from './record-table.tsx'
import { SceneTable } from './scene-table.tsx'
import './admin.css'

const TITLES = { members: 'Members', scenes: 'Scenes', links: 'Links' }
const TABLES = { members: MemberTable, scenes: SceneTable, links: LinkTable }

/** Who and what is on the server, and the way to end each. */
export function AdminPage({ admin }: { admin: HttpClient }) {
  const [shown, show] = useState<keyof typeof TABLES>('members')
  const [search, setSearch] = useState('')
  const Table = TABLES[shown]
  const extra = (
    <>
      <InviteButton admin={admin} onClose={refreshRecords} />
      <a className="button" href={HOME_URL}>
        <ArrowLeft />
        All scenes
      </a>
    </>
  )
  return (
    <PageFrame title="Admin" extra={extra}>
      <title>Admin · Manyhands</title>
      <div className="admin-bar row">
        <Segments choices={TITLES} chosen={shown} onChoose={show} />
        <SearchBox label={`Search ${shown}`} placeholder={`Search ${shown}`} query={search} onSearch={setSearch} />
      </div>
      <Table admin={admin} search={search} />
    </PageFrame>
  )
}
