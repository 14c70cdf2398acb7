const keysPage = 'https://platform.openai.com/settings/organization/api-keys';
const tunnelsPage = 'https://platform.openai.com/settings/organization/tunnels';
const rolesPage = 'https://platform.openai.com/settings/organization/people/roles';
const releasesPage = 'https://github.com/openai/tunnel-client/releases';
const tailscalePage = 'https://tailscale.com/download';

/** Cause and remedy in English, and the page that helps. The window translates by code. */
const catalogue = {
  listener_failed: ['Steward cannot serve.'],
  program_blocked: [
    'The system ended the program as it started, as macOS does with a quarantined download. Allow it in System Settings, Privacy & Security, or install it with Homebrew; then start again.',
  ],
  program_unusable: ['The program does not run as expected. Install the build made for this computer.'],
  program_exited: ['The program stopped unasked. Steward starts it again; if this repeats, read its log.'],
  program_hung: ['The program stopped working. Steward starts it again; if this repeats, read its log.'],
  tunnel_client_missing: [
    'tunnel-client was not found. Download tunnel-client-runtime, then put it on the PATH or name it in OPPEN_TUNNEL_CLIENT.',
    releasesPage,
  ],
  tunnel_client_old: ['tunnel-client is too old. Install version 0.0.13 or newer.', releasesPage],
  tunnel_id_missing: ['No tunnel ID is set. Create a tunnel, then run "steward tunnel init".', tunnelsPage],
  tunnel_id_malformed: [
    'That is not a tunnel ID, which starts with "tunnel_" and ends in 32 lower-case letters or digits. Copy it again.',
    tunnelsPage,
  ],
  tunnel_unknown: [
    'OpenAI knows no such tunnel. Check the ID; a new tunnel needs half a minute.',
    tunnelsPage,
  ],
  tunnel_revoked: ["The tunnel's access was revoked. Start it again to give it new access."],
  key_missing: [
    'No runtime key is set. Create one with Tunnels Read and Use, and put it in CONTROL_PLANE_API_KEY.',
    keysPage,
  ],
  key_malformed: [
    'That is not a runtime key, which has only letters, digits, "-" and "_". Copy it again.',
    keysPage,
  ],
  key_locked: [
    'The saved key cannot be read. Unlock the keyring and start Steward again, or paste the key anew.',
  ],
  key_rejected: ['OpenAI rejected the runtime key. Create a new one with Tunnels Read and Use.', keysPage],
  no_permission: [
    'The key may not use this tunnel. Give the key and its owner Tunnels Read and Use; a new role can take 30 minutes.',
    rolesPage,
  ],
  no_organization: [
    'OpenAI finds no active organisation for this tunnel, which happens on personal accounts. Attach the tunnel to an organisation and workspace, or use Tailscale Funnel.',
    tunnelsPage,
  ],
  network: ['OpenAI cannot be reached. Check the network and any proxy; Steward keeps trying.'],
  openai_refused: [
    'OpenAI is not accepting the connection. Steward keeps trying; if this lasts, read the log.',
  ],
  tailscale_missing: ['Tailscale was not found. Install it and sign in.', tailscalePage],
  tailscale_old: ['Tailscale is too old. Install version 1.52 or newer.', tailscalePage],
  tailscale_stopped: ['Tailscale is not running. Open it and connect.'],
  tailscale_signed_out: [
    'This computer is not signed in to Tailscale, or awaits approval. Open it and sign in.',
  ],
  tailscale_offline: ['Tailscale is offline. Check the network; Steward keeps trying.'],
  tailscale_not_enabled: [
    'Your tailnet does not allow this yet. Turn on MagicDNS and HTTPS certificates and, for Funnel, allow Funnel.',
    'https://login.tailscale.com/admin/dns',
  ],
  tailscale_denied: [
    'Tailscale does not let this account share a port. Run once: sudo tailscale set --operator=$USER',
  ],
  tailscale_ports_taken: [
    'Tailscale already shares something else on ports 443, 8443 and 10000. Free one of them; "tailscale serve status" lists them.',
  ],
} satisfies Record<string, [message: string, link?: string]>;

export type ProblemCode = keyof typeof catalogue;

export interface Problem {
  code: ProblemCode;
  message: string;
  /** What the other program or the system said, untranslated and without secrets. */
  detail?: string;
  link?: string;
}

export function problem(code: ProblemCode, detail?: string): Problem {
  const [message, link] = catalogue[code];
  return { code, message, detail, link };
}

export function isProblem(value: object | string): value is Problem {
  return typeof value === 'object' && 'code' in value;
}

export function describeProblem({ message, detail, link }: Problem): string {
  return [message, detail && `(${detail})`, link].filter(Boolean).join(' ');
}
