import { useReducer, useSyncExternalStore } from 'react'
import { api, loadHistory, type Session } from './api.ts'
import { Chat } from './chat.tsx'
import { Report } from './report.tsx'
import { newChatId, Sidebar } from './sidebar.tsx'
import { useLoad } from './use-load.ts'

function watchAddress(onChange: () => void) {
  addEventListener('hashchange', onChange)
  return () => removeEventListener('hashchange', onChange)
}

if (!location.hash) history.replaceState(null, '', `#${newChatId()}`)

export function App() {
  const id = useSyncExternalStore(watchAddress, () => location.hash.slice(1)) || 'first'
  const { value: session, error } = useLoad(() => api<Session>('/session'))
  const [activity, noteActivity] = useReducer((count: number) => count + 1, 0)
  if (!session) return error && <p className="notice error">{error.message}</p>

  return (
    <div className="app">
      <Sidebar currentId={id} activity={activity} model={session.model} />
      <main>
        {session.isReplay && (
          <p className="notice">
            No model is running. The page replays a recorded answer to “Where is order 1042?” and can answer nothing
            else. The server’s output says how to get a model.
          </p>
        )}
        <StoredChat key={id} id={id} onActivity={noteActivity} />
      </main>
      <Report channel={session.channel} />
    </div>
  )
}

function StoredChat({ id, onActivity }: { id: string; onActivity: () => void }) {
  const { value: history, error } = useLoad(() => loadHistory(id))
  if (error) return <p className="notice error">{error.message}</p>
  return history && <Chat id={id} history={history} onActivity={onActivity} />
}
