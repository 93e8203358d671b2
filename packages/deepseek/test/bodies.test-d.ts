import { fits } from '@troupe/test-support/fits'
import type { ChatCompletionCreateParamsBase as Chat } from 'openai/resources/chat/completions'
import type { deepseekBody } from '../src/deepseek-body.ts'

// DeepSeek has no SDK of its own. It documents OpenAI's, and these fields beside it.
fits<ReturnType<typeof deepseekBody>, Chat, 'thinking' | 'messages.reasoning_content'>()
