import * as z from 'zod';
import { logLevels } from '../log.ts';
import { absolutePath } from '../paths.ts';
import { flag, jsonList, publicOrigin, redirectUri, wholeNumber } from './values.ts';

export const discussionModes = ['off', 'read', 'write'] as const;
export const routes = ['none', 'tunnel', 'domain', 'tailscale-serve', 'tailscale-funnel'] as const;

export interface SettingInfo {
  /** Environment variables, the strongest first. */
  variables: string[];
  meaning: string;
  expected: string;
  /** Secrets and one-run switches never come from the settings file. */
  environmentOnly?: true;
}

export const settingInfo = z.registry<SettingInfo>();

/** Every setting, once. Keys are those of the settings file; relative paths start at `base`. */
export function settingsShape(base: () => string) {
  const path = z
    .string()
    .min(1)
    // Quoting reads the \n of C:\new as a line break, and an exclusion with one would hide nothing.
    .refine((value) => !/\p{Cc}/u.test(value))
    .transform((value) => absolutePath(value, base()));
  const pathList = z
    .string()
    .transform((text) => text.split(',').flatMap((part) => part.trim() || []))
    .pipe(z.array(path));
  const define = <Schema extends z.ZodType>(schema: Schema, info: SettingInfo): Schema => {
    settingInfo.add(schema, info);
    return schema;
  };

  return {
    state_dir: define(path.optional(), {
      variables: ['OPPEN_STATE_DIR'],
      meaning: 'Where settings, grants, history, the search index and logs are kept',
      expected: 'a folder',
    }),
    projects_file: define(path.optional(), {
      variables: ['OPPEN_PROJECTS_FILE'],
      meaning: 'The list of projects; `projects.local.json` in the state folder unless set',
      expected: 'a file',
    }),
    exclude_roots: define(jsonList(path).default([]), {
      variables: ['OPPEN_EXCLUDE_ROOTS'],
      meaning: 'Folders that are never shared',
      expected: 'a JSON array of folders, such as ["C:/Private"]',
    }),
    discussion_mode: define(z.enum(discussionModes).default('off'), {
      variables: ['OPPEN_DISCUSSION_MODE'],
      meaning: 'Whether clients may read or save discussions',
      expected: 'off, read or write',
    }),
    transport: define(z.enum(['http', 'stdio']).default('http'), {
      variables: ['OPPEN_TRANSPORT', 'MCP_TRANSPORT'],
      meaning: 'What `steward serve` speaks',
      expected: 'http or stdio',
    }),
    host: define(z.enum(['127.0.0.1', 'localhost', '::1']).default('127.0.0.1'), {
      variables: ['OPPEN_HOST', 'MCP_HOST'],
      meaning: 'The loopback address to listen on',
      expected: '127.0.0.1, localhost or ::1',
    }),
    port: define(wholeNumber(1024, 65_535).default(8766), {
      variables: ['OPPEN_PORT', 'MCP_PORT'],
      meaning: 'The port to listen on',
      expected: 'a whole number from 1024 to 65535',
    }),
    route: define(z.enum(routes).optional(), {
      variables: ['OPPEN_ROUTE'],
      meaning: 'How remote clients arrive; `domain` when only a public URL is set, else `none`',
      expected: 'none, tunnel, domain, tailscale-serve or tailscale-funnel',
    }),
    public_url: define(publicOrigin.optional(), {
      variables: ['OPPEN_PUBLIC_URL'],
      meaning: 'Where your own proxy serves Steward',
      expected: 'an HTTPS address with no path, such as https://steward.example.com',
    }),
    extra_redirect_uris: define(jsonList(redirectUri).default([]), {
      variables: ['OPPEN_EXTRA_REDIRECT_URIS'],
      meaning: 'OAuth callbacks to accept besides those of the known clients',
      expected: 'a JSON array of exact addresses, with no wildcard or fragment',
    }),
    skill_root: define(path.optional(), {
      variables: ['OPPEN_SKILL_ROOT'],
      meaning: 'The folder that holds the two skills; else `~/.codex/skills` or `~/.agents/skills`',
      expected: 'a folder',
    }),
    tunnel_id: define(z.string().trim().optional(), {
      variables: ['OPPEN_TUNNEL_ID'],
      meaning: "The ID of your tunnel on OpenAI's platform",
      expected: 'text',
    }),
    tunnel_key: define(z.string().trim().optional(), {
      variables: ['CONTROL_PLANE_API_KEY'],
      meaning: "The tunnel's runtime key",
      expected: 'text',
      environmentOnly: true,
    }),
    tunnel_client: define(
      z
        .string()
        .transform((value) => (/[/\\]/.test(value) ? absolutePath(value, base()) : value))
        .optional(),
      {
        variables: ['OPPEN_TUNNEL_CLIENT'],
        meaning: 'The tunnel-client program; searched for unless set',
        expected: 'a path or a program name',
      },
    ),
    auth_token: define(z.string().trim().min(16).optional(), {
      variables: ['MCP_AUTH_TOKEN'],
      meaning: 'A fixed bearer token with every enabled permission',
      expected: '16 characters or more',
      environmentOnly: true,
    }),
    require_auth: define(flag.default(true), {
      variables: ['MCP_REQUIRE_AUTH'],
      meaning: '`false` admits local requests without a token while no remote route is set',
      expected: 'true or false',
      environmentOnly: true,
    }),
    allowed_roots: define(pathList.optional(), {
      variables: ['MCP_ALLOWED_ROOTS'],
      meaning: 'Repositories, or their parents, shared as source in place of the projects file',
      expected: 'folders separated by commas',
      environmentOnly: true,
    }),
    enable_write: define(flag.default(false), {
      variables: ['MCP_ENABLE_WRITE'],
      meaning: 'Sets `memory_write` for the projects of `MCP_ALLOWED_ROOTS`',
      expected: 'true or false',
      environmentOnly: true,
    }),
    enable_commands: define(flag.default(false), {
      variables: ['MCP_ENABLE_COMMANDS'],
      meaning: 'Sets `commands` for the projects of `MCP_ALLOWED_ROOTS`',
      expected: 'true or false',
      environmentOnly: true,
    }),
    max_file_bytes: define(wholeNumber(1024, 16_777_216).default(200_000), {
      variables: ['MCP_MAX_FILE_BYTES'],
      meaning: 'The most that one read of a source file returns',
      expected: 'a whole number from 1024 to 16777216',
    }),
    max_output_bytes: define(wholeNumber(1024, 16_777_216).default(120_000), {
      variables: ['MCP_MAX_OUTPUT_BYTES'],
      meaning: 'The most that one grep, diff or command returns',
      expected: 'a whole number from 1024 to 16777216',
    }),
    command_timeout_ms: define(wholeNumber(100, 86_400_000).default(120_000), {
      variables: ['MCP_COMMAND_TIMEOUT_MS'],
      meaning: 'When a running command is ended',
      expected: 'a whole number from 100 to 86400000',
    }),
    log_level: define(z.enum(logLevels).default('info'), {
      variables: ['MCP_LOG_LEVEL'],
      meaning: 'The least important message that is logged',
      expected: 'debug, info, warn, error or silent',
    }),
    language: define(z.enum(['system', 'en', 'zh-CN', 'pt-BR']).default('system'), {
      variables: [],
      meaning: "The app's language",
      expected: 'system, en, zh-CN or pt-BR',
    }),
    stopped: define(flag.default(false), {
      variables: [],
      meaning: 'Whether the owner last chose Stop in the app',
      expected: 'true or false',
    }),
  };
}

export type ParsedSettings = z.output<z.ZodObject<ReturnType<typeof settingsShape>>>;
export type SettingName = keyof ParsedSettings;

/** The settings in force, with the defaults that depend on other settings filled in. */
export type Settings = ParsedSettings & {
  state_dir: string;
  projects_file: string;
  route: (typeof routes)[number];
};
