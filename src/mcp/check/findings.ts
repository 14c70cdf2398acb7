import { describeProblem, type Problem } from '../routes/problems.ts';

/** Cause and remedy in English. The window translates by code. */
const catalogue = {
  projects_invalid: 'The projects file or the settings cannot be used, so nothing is shared. Correct them.',
  no_projects: 'No project is registered. Add one: steward projects add FOLDER',
  projects_unavailable: 'None of the registered projects can be read. "steward projects" says why.',
  not_listening: 'Steward is not running on its port. Choose Start in the app, or run: steward serve',
  port_taken: "Another program answers on Steward's port. Stop it, or choose another port (OPPEN_PORT).",
  other_steward:
    'A Steward with another state folder answers on this port. Stop it, or check with its --config or OPPEN_STATE_DIR.',
  no_public_url: 'The route is your own domain, but no public URL is set. Set OPPEN_PUBLIC_URL.',
  route_down: 'The route is not connected. Wait a moment and check again, or read the log.',
  unknown_name: "The public URL's name is not found. Check its spelling and its DNS record.",
  bad_certificate:
    "The public URL's certificate is not trusted. Give the proxy a valid one for this name, with its full chain.",
  unreachable:
    'Nothing answers at the public URL. Start the proxy and open its port. Some routers block this check from inside their own network.',
  bad_gateway: "The proxy answers, but does not reach Steward. Point it at Steward's local address.",
  redirected:
    'The proxy redirects /mcp, and clients lose their token on the way. Forward the path unchanged.',
  wrong_host: "The proxy changes the Host header. Make it pass on the public URL's host.",
  challenge_lost:
    'The proxy has a sign-in of its own, or drops the WWW-Authenticate header. Let requests and headers through unchanged.',
  not_steward:
    'Something other than this Steward answers at the public URL. Forward the whole host to Steward.',
  only_mcp:
    'The proxy forwards only /mcp, so clients cannot sign in. Forward every path, including /.well-known/.',
  paths_missing: 'The proxy does not forward some paths that signing in needs. Forward every path.',
  token_lost:
    'A valid token is refused at the public URL. Make the proxy pass on the Authorization header, to this Steward.',
  looks_local:
    'The proxy makes remote requests look local, so tokens meant for this computer work from anywhere. Make it pass on the Host header.',
  call_failed: "An MCP call failed. Read Steward's log, and the proxy's.",
};

type OwnCode = keyof typeof catalogue;

export type Finding =
  | { code: OwnCode; message: string; detail?: string }
  | { code: 'route_problem'; message: string; problem: Problem };

/** `detail` is what was seen, untranslated. */
export function finding(code: OwnCode, detail?: string): Finding {
  return { code, message: catalogue[code], detail };
}

export function routeFinding(problem: Problem): Finding {
  return { code: 'route_problem', message: describeProblem(problem), problem };
}
