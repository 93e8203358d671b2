// A developer's own keys must never reach a test, and proxy variables break HTTPS mocks.
const personal = /_API_KEY$|^(https?|all|no)_proxy$|^(AWS|AZURE_OPENAI|OPENAI|ANTHROPIC|OLLAMA)_/i

for (const name of Object.keys(process.env)) if (personal.test(name)) delete process.env[name]
