import { Hono } from 'hono';
import { offlineAccess } from '../../../access/oauth/parameters.ts';
import { authMethods, grantTypes } from '../../../access/oauth/registration.ts';
import { canonicalOrigin, metadataPaths } from '../addresses.ts';
import { type HttpParts, scopesOn } from '../parts.ts';

/** RFC 9728 and RFC 8414. Client ID documents are not offered: fetching one is an outbound request. */
export function discoveryPaths(parts: HttpParts): Hono {
  const app = new Hono();
  const uncached = { 'Cache-Control': 'no-store' };

  app.on('GET', [metadataPaths.resource, '/.well-known/oauth-protected-resource'], (context) => {
    const issuer = canonicalOrigin(parts.addresses());
    const metadata = {
      resource: `${issuer}/mcp`,
      resource_name: 'Steward',
      authorization_servers: [issuer],
      scopes_supported: scopesOn(parts),
      bearer_methods_supported: ['header'],
    };
    return context.json(metadata, 200, uncached);
  });

  app.get(metadataPaths.server, (context) => {
    const issuer = canonicalOrigin(parts.addresses());
    const metadata = {
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      registration_endpoint: `${issuer}/register`,
      revocation_endpoint: `${issuer}/revoke`,
      scopes_supported: [...scopesOn(parts), offlineAccess],
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: grantTypes,
      token_endpoint_auth_methods_supported: authMethods,
      revocation_endpoint_auth_methods_supported: authMethods,
      code_challenge_methods_supported: ['S256'],
      authorization_response_iss_parameter_supported: true,
    };
    return context.json(metadata, 200, uncached);
  });

  app.get('/.well-known/*', (context) => {
    parts.log.debug(`A client looked for ${context.req.path.slice(0, 100)}, which Steward does not serve.`);
    return context.notFound();
  });
  return app;
}
