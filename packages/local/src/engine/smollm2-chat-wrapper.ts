import {
  ChatMLChatWrapper,
  type ChatModelFunctions,
  type ChatWrapperGenerateContextStateOptions,
  type ChatWrapperGeneratedContextState,
  type ChatWrapperSettings,
  type LlamaModel,
  LlamaText,
  SpecialTokensText,
} from 'node-llama-cpp'

export function isSmolLm2({ fileInfo }: LlamaModel): boolean {
  const { ggml, chat_template: template = '' } = fileInfo.metadata.tokenizer
  return ggml.pre === 'smollm' && template.includes('<|im_start|>') && !template.includes('tools')
}

/** SmolLM2 was trained on a syntax for calls that its chat template does not mention, so the engine cannot find it. */
export class SmolLm2ChatWrapper extends ChatMLChatWrapper {
  override readonly settings: ChatWrapperSettings = {
    supportsSystemMessages: true,
    functions: {
      call: { optionalPrefixSpace: true, prefix: '{"name": "', paramsPrefix: '", "arguments": ', suffix: '}' },
      result: { prefix: '<tool_response>', suffix: '</tool_response>' },
      parallelism: {
        // The calls end at the bracket, which spares the model from spelling out the closing tag.
        call: {
          sectionPrefix: '<tool_call>[',
          sectionPrefixAlternateMatches: ['<tool_call>[\n', '<tool_call>'],
          betweenCalls: ', ',
          sectionSuffix: ']',
        },
        result: {
          sectionPrefix: LlamaText('</tool_call>', new SpecialTokensText('<|im_end|>\n<|im_start|>user\n')),
          betweenResults: '\n',
          // Unless it is told what to do with a result, the model tends to repeat it word for word.
          sectionSuffix: LlamaText(
            '\nIf that is all you need, answer in plain words.',
            new SpecialTokensText('<|im_end|>\n<|im_start|>assistant\n'),
          ),
        },
      },
    },
  }

  override generateContextState(options: ChatWrapperGenerateContextStateOptions): ChatWrapperGeneratedContextState {
    const state = super.generateContextState(options)
    // Drops the BOS token, which for this model is a second <|im_start|>.
    return { ...state, contextText: LlamaText(state.contextText.values.slice(1)) }
  }

  override generateAvailableFunctionsSystemText(functions: ChatModelFunctions): LlamaText {
    const tools = Object.entries(functions).map(([name, { description, params }]) => ({
      type: 'function',
      function: { name, description, parameters: params },
    }))
    return LlamaText.joinValues('\n', [
      'You have access to the following tools:',
      `<tools>${JSON.stringify(tools)}</tools>`,
      '',
      'To call a tool, reply in this format and with no other text:',
      '<tool_call>[{"name": "tool_name", "arguments": {"argument": "value"}}]</tool_call>',
      'If no tool is needed, as for a greeting, answer in plain words.',
    ])
  }
}
