import { type FileUIPart, isToolUIPart } from 'ai'
import type { Message } from './api.ts'
import { Icon } from './icon.tsx'
import { Prose } from './prose.tsx'
import { type OnAnswer, ToolCall } from './tool-call.tsx'

export function MessageView({ message, isLast, onAnswer }: { message: Message; isLast: boolean; onAnswer?: OnAnswer }) {
  const { role, parts, metadata } = message
  if (role === 'user') {
    return (
      <article className="user">
        {parts.map((part, at) => {
          if (part.type === 'file') return <Attachment key={at} file={part} />
          return part.type === 'text' && part.text && <p key={at}>{part.text}</p>
        })}
      </article>
    )
  }

  const isPaused = metadata?.status === 'awaiting-approval'
  return (
    <article className="assistant">
      {parts.map((part, at) => {
        if (isToolUIPart(part))
          return <ToolCall key={at} call={part} isStale={isPaused && !isLast} onAnswer={onAnswer} />
        return part.type === 'text' && <Prose key={at} text={part.text} />
      })}
      {metadata?.status === 'cancelled' && <p className="aside">Stopped</p>}
      {metadata?.error && !isLast && <p className="aside">{metadata.error}</p>}
    </article>
  )
}

const Attachment = ({ file }: { file: FileUIPart }) =>
  file.mediaType.startsWith('image/') ? (
    <img src={file.url} alt={file.filename} />
  ) : (
    <span className="file">
      <Icon name="file" /> {file.filename}
    </span>
  )
