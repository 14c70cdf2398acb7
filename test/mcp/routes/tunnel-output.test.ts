import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sanitize } from '../../../src/mcp/routes/supervisor/sanitize.ts';
import { readLogLine } from '../../../src/mcp/routes/tunnel/log-line.ts';
import { fetchLastPoll } from '../../../src/mcp/routes/tunnel/metrics.ts';
import { tempFolder } from '../../support/temp.ts';

test.each([
  [{ status_code: 401, error_code: 'tunnel_missing_principals' }, 'no_organization'],
  [{ status_code: 403 }, 'no_permission'],
  [{ status_code: 403, error_code: 'unsupported_country_region_territory' }, 'openai_refused'],
  [{ status_code: 407 }, 'network'],
  [{ status_code: 503 }, 'openai_refused'],
  [{ msg: 'poll timed out; backing off' }, 'network'],
])('a failed poll with %o means %s', (fields, code) => {
  const line = JSON.stringify({ level: 'WARN', msg: 'poll failed; backing off', ...fields });
  expect(readLogLine(line).poll).toMatchObject({ code });
});

test('other warnings and plain text are shown but say nothing about polls', () => {
  const warning = '{"level":"WARN","msg":"OAuth discovery failed","error":"404","status_code":404}';
  expect(readLogLine(warning)).toEqual({ text: 'WARN OAuth discovery failed: 404' });
  expect(readLogLine('panic: oh')).toEqual({ text: 'panic: oh' });
});

test("secrets, quoted parts of a key and a proxy's password are hidden", () => {
  const said = 'token abc123, key sk-proj-****wxyz, via http://me:p@ss@proxy:3128/x';
  expect(sanitize(said, ['abc123'])).toBe('token [hidden], key [hidden], via http://[hidden]@proxy:3128/x');
});

test.each([
  ['commands_poll_last_successful_timestamp_seconds 1.7988e+09', 1_798_800_000_000],
  ['commands_poll_last_successful_timestamp_seconds{a="b c",d="}"} 17 99', 17_000],
  ['# HELP commands_poll_last_successful_timestamp_seconds 5', 0],
  ['commands_poll_last_successful_timestamp_seconds NaN', 0],
])('the last poll is read over TCP, as on Windows, from %s', async (metrics, expected) => {
  const server = createServer((_request, response) => response.end(`other 1\n${metrics}\n`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const urlFile = join(tempFolder({ url: `http://127.0.0.1:${server.address().port}` }), 'url');

  expect(await fetchLastPoll(urlFile, new AbortController().signal)).toBe(expected);
});
