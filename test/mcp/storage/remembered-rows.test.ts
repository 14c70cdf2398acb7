import { expect, it } from 'vitest';
import { home, open } from '../../support/steward.ts';

const changes = {
  'DELETE FROM grants': null,
  'DELETE FROM access_tokens': null,
  'UPDATE access_tokens SET expires_at = 1': null,
  "UPDATE grants SET scopes = '[]'": expect.objectContaining({ scopes: [] }),
};

it.each(Object.entries(changes))(
  'a token in use feels "%s" at once, from this host or another',
  (sql, expected) => {
    const place = home();
    const hosts = [open(place).core, open(place).core];
    const grants = hosts[0].grants();
    for (const host of hosts) {
      const { token } = grants.createAccessToken({
        name: 'a',
        scopes: ['governance:read'],
        projectIds: null,
        remote: false,
      });
      const admit = () => grants.admit(token, { local: true, issuer: 'http://127.0.0.1' });
      for (let use = 0; use < 3; use++) expect(admit().scopes).toEqual(['governance:read']);
      host.database().exec(sql);
      expect(admit()).toEqual(expected);
    }
  },
);
