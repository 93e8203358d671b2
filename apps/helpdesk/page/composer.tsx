import { convertFileListToFileUIParts, type FileUIPart } from 'ai'
import { type KeyboardEvent, useRef, useState } from 'react'
import { Icon } from './icon.tsx'

interface Props {
  isBusy: boolean
  onSend: (message: { text: string; files: FileUIPart[] }) => void
  /** Missing until the server has started the answer. */
  onStop?: () => void
}

export function Composer({ isBusy, onSend, onStop }: Props) {
  const [text, setText] = useState('')
  const [files, setFiles] = useState<FileUIPart[]>([])
  const picker = useRef<HTMLInputElement>(null)
  const canSend = !isBusy && (text.trim() !== '' || files.length > 0)

  function send() {
    if (!canSend) return
    onSend({ text: text.trim(), files })
    setText('')
    setFiles([])
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    send()
  }

  async function attach(input: HTMLInputElement) {
    const added = await convertFileListToFileUIParts(input.files ?? undefined)
    setFiles((chosen) => [...chosen, ...added])
    input.value = ''
  }

  return (
    <div className="composer">
      {files.length > 0 && (
        <div className="files">
          {files.map((file, at) => (
            <button
              key={at}
              className="file"
              aria-label={`Remove ${file.filename}`}
              onClick={() => setFiles(files.toSpliced(at, 1))}
            >
              <Icon name="file" /> {file.filename} <Icon name="cross" />
            </button>
          ))}
        </div>
      )}
      <input ref={picker} type="file" multiple hidden onChange={({ target }) => void attach(target)} />
      <button className="quiet round" aria-label="Attach files" onClick={() => picker.current?.click()}>
        <Icon name="clip" />
      </button>
      <textarea
        autoFocus
        rows={1}
        aria-label="Message"
        placeholder="Ask the assistant"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={sendOnEnter}
      />
      {isBusy ? (
        <button className="primary round" aria-label="Stop" disabled={!onStop} onClick={onStop}>
          <Icon name="stop" />
        </button>
      ) : (
        <button className="primary round" aria-label="Send" disabled={!canSend} onClick={send}>
          <Icon name="send" />
        </button>
      )}
    </div>
  )
}
