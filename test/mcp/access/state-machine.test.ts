// Random histories of sign-ins, against a plain restatement of the rules.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { servePublicly, stopClock } from '../../support/public-steward.ts';

const day = 86_400;
const among = fc.nat(5);
const step = fc.oneof(
  { weight: 2, arbitrary: fc.tuple(fc.constant('approve'), among) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('redeem'), among) },
  { weight: 7, arbitrary: fc.tuple(fc.constant('refresh'), among) },
  { weight: 5, arbitrary: fc.tuple(fc.constant('call'), among) },
  {
    weight: 5,
    arbitrary: fc.tuple(fc.constant('wait'), fc.constantFrom(1, 119, 120, 121, 3599, 3600, 29 * day)),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('borrow', 'borrow', 'revoke', 'revokeAll'), among) },
);

/** Each step asks the server and the model, and they must agree. `seen` collects the cases that came up. */
function history({ web, core }, clients, pass, seen) {
  const codes = [];
  const pairs = [];
  const age = (time) => (Date.now() - time) / 1000;
  // Recent ones are the interesting ones.
  const pick = (list, index) => list.at(-1 - (index % list.length));

  async function agree(sent, verdict, signIn, generation) {
    seen.add(verdict);
    const { error, ...tokens } = await (await sent).json();
    expect(error, verdict).toBe(verdict.startsWith('ok') ? undefined : 'invalid_grant');
    if (verdict.startsWith('replay')) signIn.isEnded = true;
    if (!error) pairs.push({ ...tokens, signIn, generation, at: Date.now() });
  }

  function refreshVerdict({ signIn, generation, at }) {
    const spent = signIn.spent[generation];
    if (signIn.isEnded) return 'ended';
    if (age(at) >= 30 * day) return 'expired refresh token';
    if (!spent) return 'ok: first use';
    if (age(spent) <= 120) return 'ok: grace';
    return signIn.newestUsed > generation ? 'replay of a refresh token' : 'ok: lost reply';
  }

  const steps = {
    wait: pass,
    async approve(index) {
      // No more than ten consents fit in a minute.
      pass(7);
      const client = clients[index % 2];
      codes.push({ client, code: await client.code(), at: Date.now(), spent: [], newestUsed: 0 });
    },
    async redeem(index) {
      const signIn = pick(codes, index);
      const fresh = age(signIn.at) < 120 ? 'ok: code' : 'expired code';
      const verdict = signIn.isEnded ? 'ended' : signIn.isRedeemed ? 'replay of a code' : fresh;
      signIn.isRedeemed ||= verdict === 'ok: code';
      await agree(signIn.client.redeem(signIn.code), verdict, signIn, 0);
    },
    async refresh(index) {
      const pair = pick(pairs, index);
      const { signIn, generation } = pair;
      const verdict = refreshVerdict(pair);
      const issued = pairs.filter((each) => each.signIn === signIn).map((each) => each.generation);
      const next = Math.max(generation + 1, ...issued);
      await agree(signIn.client.refresh(pair.refresh_token), verdict, signIn, next);
      if (!verdict.startsWith('ok')) return;
      signIn.spent[generation] ??= Date.now();
      signIn.newestUsed = Math.max(signIn.newestUsed, generation);
    },
    async call(index) {
      const { signIn, generation, at, access_token } = pick(pairs, index);
      const isValid = !signIn.isEnded && age(at) < 3600;
      expect(await web.statusWith(access_token)).toBe(isValid ? 200 : 401);
      if (isValid) signIn.newestUsed = Math.max(signIn.newestUsed, generation);
    },
    async borrow(index) {
      const { signIn, refresh_token } = pick(pairs, index);
      await agree(
        clients.find((client) => client !== signIn.client).refresh(refresh_token),
        'another client',
      );
    },
    async revoke(index) {
      const { signIn, refresh_token, at } = pick(pairs, index);
      if (age(at) >= 30 * day) return;
      await signIn.client.revoke(refresh_token);
      signIn.isEnded = true;
    },
    revokeAll() {
      core.grants().revokeAll();
      for (const signIn of codes) signIn.isEnded = true;
    },
  };
  return async ([name, argument]) => {
    await steps[name](argument);
    expect(core.grants().list()).toHaveLength(
      codes.filter(({ isRedeemed, isEnded }) => isRedeemed && !isEnded).length,
    );
  };
}

it('issues, honours and ends tokens as the rules say, in any order of events', async () => {
  const pass = stopClock();
  const steward = await servePublicly();
  const clients = [
    await steward.web.client(),
    await steward.web.client({ token_endpoint_auth_method: 'client_secret_post' }),
  ];
  const seen = new Set();

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 20 }), async (steps) => {
      steward.core.grants().revokeAll();
      pass(60);
      const take = history(steward, clients, pass, seen);
      for (const each of [['approve', 0], ['redeem', 0], ...steps]) await take(each);
    }),
    { seed: 7636, numRuns: 120 },
  );
  expect([...seen].sort()).toEqual([
    'another client',
    'ended',
    'expired code',
    'expired refresh token',
    'ok: code',
    'ok: first use',
    'ok: grace',
    'ok: lost reply',
    'replay of a code',
    'replay of a refresh token',
  ]);
});

it('answers any mangled field with an OAuth error or success, and redirects only to the callback', async () => {
  const pass = stopClock();
  const { web } = await servePublicly();
  const client = await web.client();
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('', '%', '\0', '__proto__', 'http://[', '"\r\n'),
  );
  const names =
    'client_id client_secret redirect_uri resource scope state code code_verifier code_challenge grant_type response_type';
  const mangled = fc.dictionary(
    fc.constantFrom(...names.split(' ')),
    fc.oneof(text, fc.array(text, { maxLength: 2 })),
    { maxKeys: 2 },
  );

  await fc.assert(
    fc.asyncProperty(mangled, fc.jsonValue(), async (fields, json) => {
      pass(60);
      const { response } = await client.authorize(fields);
      expect([200, 303, 400]).toContain(response.status);
      if (response.status === 303)
        expect(response.headers.get('location')).toMatch(
          /^https:\/\/chatgpt\.com\/connector_platform_oauth_redirect\?error=/,
        );
      for (const sent of [
        client.redeem('code', fields),
        client.refresh('token', fields),
        web.register({ redirect_uris: json }),
      ]) {
        const reply = await sent;
        expect([400, 401]).toContain(reply.status);
        expect((await reply.json()).error_description).toMatch(/^[ !#-[\]-~]+$/);
      }
    }),
    { seed: 6749, numRuns: 150 },
  );
});
