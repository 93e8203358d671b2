import type { Conversation, Page } from '@troupe/ai'
import { generateId } from 'ai'
import { useState } from 'react'
import { api } from './api.ts'
import { Icon } from './icon.tsx'
import { useLoad } from './use-load.ts'

export const newChatId = () => generateId()

function when(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString()
  return new Date(time).toLocaleString([], isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' })
}

async function loadConversations(pages: number, cursor = ''): Promise<Page<Conversation>> {
  const page = await api<Page<Conversation>>(`/chat/conversations?${new URLSearchParams({ cursor })}`)
  if (pages === 1 || !page.nextCursor) return page
  const rest = await loadConversations(pages - 1, page.nextCursor)
  return { ...rest, items: [...page.items, ...rest.items] }
}

export function Sidebar({ currentId, activity, model }: { currentId: string; activity: number; model: string }) {
  const [pages, setPages] = useState(1)
  const { value: list } = useLoad(() => loadConversations(pages), `${pages} ${activity}`)

  return (
    <aside className="sidebar">
      <h1>
        <img src="/icon.svg" alt="" /> Help desk
      </h1>
      <button onClick={() => (location.hash = newChatId())}>
        <Icon name="plus" /> New conversation
      </button>
      <nav aria-label="Conversations">
        {list?.items.map(({ id, title, updatedAt }) => (
          <a key={id} href={`#${id}`} aria-current={id === currentId && 'page'}>
            <span>{title}</span>
            <time>{when(updatedAt)}</time>
          </a>
        ))}
        {list?.nextCursor && (
          <button className="quiet" onClick={() => setPages(pages + 1)}>
            Show older
          </button>
        )}
      </nav>
      <footer title={model}>Model: {model.split('/').at(-1)}</footer>
    </aside>
  )
}
