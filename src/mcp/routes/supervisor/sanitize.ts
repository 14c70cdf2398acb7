const longestText = 1000;

/** Makes a program's words fit to show. OpenAI's errors quote part of the key, and a proxy's its password. */
export function sanitize(text: string, secrets: string[]): string {
  const hidden = secrets
    .reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text)
    .replace(/\bsk-[\w*-]+/g, '[hidden]')
    .replace(/:\/\/[^\s/"]+@/g, '://[hidden]@');
  return hidden.length > longestText ? `${hidden.slice(0, longestText)}…` : hidden;
}
