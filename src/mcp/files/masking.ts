// Patterns run on bytes read as Latin-1, so that an offset in the text is an offset in the file.
// Each is linear: what follows a fixed prefix is bounded, or cannot fail once it has begun.

const tokens = [
  /sk-(?:proj|svcacct|admin|ant|or|None)-[\w-]{20,}/,
  /sk-[A-Za-z0-9]{20,}/,
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
  /whsec_[A-Za-z0-9]{24,}/,
  /gh[pousr]_[A-Za-z0-9]{30,}/,
  /github_pat_\w{22,}/,
  /gl(?:pat|ptt|rt|dt)-[\w.-]{20,}/,
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}/,
  /LTAI[A-Za-z0-9]{12,}/,
  /AKID[A-Za-z0-9]{32,}/,
  /AIza[\w-]{35,}/,
  /GOCSPX-[\w-]{24,}/,
  /ya29\.[\w.-]{30,}/,
  /x(?:ox[abeoprs]|app)-[A-Za-z0-9-]{10,}/,
  /npm_[A-Za-z0-9]{36,}/,
  /pypi-AgE[\w-]{40,}/,
  /hf_[A-Za-z0-9]{30,}/,
  /gsk_[A-Za-z0-9]{40,}/,
  /xai-[A-Za-z0-9]{40,}/,
  /SG\.[\w-]{22}\.[\w-]{40,}/,
  /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32,}/,
  /do[opr]_v1_[a-f0-9]{64}/,
  /dckr_pat_[\w-]{24,}/,
  /lin_api_[A-Za-z0-9]{32,}/,
  /ntn_[A-Za-z0-9]{40,}/,
  /hv[sbr]\.[\w-]{24,}/,
  /tskey-[a-z]{1,12}-[A-Za-z0-9-]{20,}/,
  /AGE-SECRET-KEY-1[A-Z0-9]{58}/,
  /stw_[\w-]{40,}/,
  /eyJ[\w-]{8,512}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/,
];

const anyToken = tokens.map((token) => token.source).join('|');

// Inside a quoted string a token may follow an escape such as \n or %3D, which ends in a letter.
const wholeToken = new RegExp(`(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]|%[0-9A-F]{2}))(?:${anyToken})`, 'g');
// Without the look behind, ruling a text out takes half the time.
const possibleToken = new RegExp(anyToken);

/** Where a pattern has a group, that is the secret; otherwise the whole match is. */
const shapes = [
  // A block that never ends is masked to the end of the file.
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,6}-----[\s\S]*?(?:-----END [A-Z0-9 ]{0,50}-----|$)/g,
  /Private-Lines: \d+([\s\S]*?)(?=Private-MAC|$)/g,
  // A password may hold an @ itself, so it runs to the last one before the host.
  /:\/\/[^\s:/?#"'<>]{0,256}:(?!\d+[?#])([^\s/"<>]{1,512})@/g,
  /hooks\.slack\.com\/(?:services|workflows)\/([\w/]{20,})/g,
  /(?:secret_?access_?key|accountkey)["']?\s{0,4}[:=]\s{0,4}["']?([A-Za-z0-9/+=]{40,})/gi,
];

const asterisk = 0x2a;

/** Replaces well-known credentials with `*`, byte for byte and in place. Says whether it found any. */
export function maskBytes(bytes: Buffer): boolean {
  const text = bytes.toString('latin1');
  let masked = false;
  for (const pattern of possibleToken.test(text) ? [wholeToken, ...shapes] : shapes) {
    if (text.search(pattern) === -1) continue;
    for (const match of text.matchAll(pattern)) {
      const secret = match[1] ?? match[0];
      const start = match.index + match[0].lastIndexOf(secret);
      for (let at = start; at < start + secret.length; at++) {
        // Line breaks stay, so that line numbers in a masked file are those of the real one.
        if (bytes[at] !== 0x0a && bytes[at] !== 0x0d) bytes[at] = asterisk;
      }
      masked = true;
    }
  }
  return masked;
}

export function maskText(text: string): string {
  const bytes = Buffer.from(text);
  return maskBytes(bytes) ? bytes.toString() : text;
}
