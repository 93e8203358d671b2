import Markdown from 'react-markdown'

/** A model's Markdown. HTML in it stays text, and it gets no images, whose addresses could carry data away. */
export const Prose = ({ text }: { text: string }) => (
  <div className="prose">
    <Markdown
      components={{
        img: ({ alt }) => alt,
        a: ({ href, children }) => (
          <a href={href} target="_blank" rel="noreferrer">
            {children}
          </a>
        ),
      }}
    >
      {text}
    </Markdown>
  </div>
)
