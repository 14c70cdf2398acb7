/** One script for each format version, in order. A released script never changes. */
export const migrations: readonly string[] = [
  `
  CREATE TABLE managed_roots (root TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE TABLE grants (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    scopes TEXT NOT NULL,
    project_ids TEXT,
    remote INTEGER NOT NULL,
    issuer TEXT,
    generation_in_use INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    last_used_at INTEGER
  ) STRICT;

  CREATE TABLE access_tokens (
    hash TEXT PRIMARY KEY,
    grant_id TEXT NOT NULL REFERENCES grants ON DELETE CASCADE,
    expires_at INTEGER,
    narrowed_scopes TEXT,
    generation INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX access_tokens_by_grant ON access_tokens (grant_id);

  CREATE TABLE refresh_tokens (
    hash TEXT PRIMARY KEY,
    grant_id TEXT NOT NULL REFERENCES grants ON DELETE CASCADE,
    generation INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    uses INTEGER NOT NULL,
    first_used_at INTEGER
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX refresh_tokens_by_grant ON refresh_tokens (grant_id, generation);

  CREATE TABLE oauth_clients (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    callbacks TEXT NOT NULL,
    secret_hash TEXT,
    was_approved INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE oauth_consents (
    hash TEXT PRIMARY KEY,
    client_id TEXT NOT NULL REFERENCES oauth_clients ON DELETE CASCADE,
    browser_hash TEXT NOT NULL,
    request TEXT NOT NULL,
    unlocked INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE oauth_codes (
    hash TEXT PRIMARY KEY,
    approval TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    grant_id TEXT UNIQUE REFERENCES grants ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE activity (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    client TEXT NOT NULL,
    grant_id TEXT,
    route TEXT NOT NULL,
    tool TEXT NOT NULL,
    project TEXT,
    files TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT
  ) STRICT;

  CREATE TABLE intents (
    token TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    request_id TEXT,
    fingerprint TEXT NOT NULL,
    path TEXT NOT NULL,
    label TEXT,
    at INTEGER NOT NULL,
    old_text BLOB,
    new_text BLOB NOT NULL
  ) STRICT;

  CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    path TEXT NOT NULL,
    revision TEXT NOT NULL,
    index_updated INTEGER NOT NULL,
    at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX requests_by_age ON requests (at);

  CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id TEXT NOT NULL,
    path TEXT NOT NULL,
    at INTEGER NOT NULL,
    text BLOB NOT NULL
  ) STRICT;
  CREATE INDEX versions_by_file ON versions (project_id, path);
  CREATE INDEX versions_by_age ON versions (at);

  CREATE TABLE labels (
    project_id TEXT NOT NULL,
    path TEXT NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (project_id, path)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE fetched_tools (client TEXT PRIMARY KEY, names TEXT NOT NULL) STRICT, WITHOUT ROWID;
  `,
];
