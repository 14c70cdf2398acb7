/** Folded names of files and folders that hold credentials or history, at any depth. */
const names = new Set([
  ...['.git', '.hg', '.svn', '.bzr', '.jj', '.sl', '_darcs', '.pijul', '.fslckout', '_fossil_'],
  ...['.ssh', '.gnupg', '.aws', '.azure', '.gcloud', '.kube', '.docker', '.oci', '.password-store'],
  ...['.terraform', '.terraformrc', 'terraform.rc', '.vault-token', '.pulumi', '.direnv', '.secrets'],
  ...['.npmrc', '.yarnrc', '.yarnrc.yml', '.pypirc', '.netrc', '_netrc', '.git-credentials', '.gitconfig'],
  ...['.pgpass', 'pgpass.conf', '.my.cnf', '.mylogin.cnf', '.s3cfg', '.boto', '.htpasswd', '.dockercfg'],
  ...['.renviron', '.httr-oauth', '.dev.vars', '.flaskenv', '.sentryclirc', '.databrickscfg'],
  ...['credentials', 'kubeconfig', 'auth.json', 'token.json', 'master.key', 'rclone.conf', 'wp-config.php'],
  ...['.lesshst', '.viminfo', 'owner-access.txt', 'projects.local.json', 'local.settings.json'],
]);

const patterns = new RegExp(
  [
    /^\.env/,
    /\.env$/,
    /\.(pem|key|p8|p12|pfx|pkcs12|jks|jceks|keystore|truststore|ppk|crt|cer|der|gpg|kdbx?|keytab|ovpn)(\.bak|\.old|~)?$/,
    /\.(keychain(-db)?|mobileprovision|tfvars(\.json)?|publishsettings)$/,
    /\.tfstate(\.|$)/,
    /^id_(rsa|dsa|ecdsa|ed25519)/,
    /^\..*history$/,
    /^(fish_history|consolehost_history\.txt)$/,
    /(^|[._-])(credentials?|secrets?)\.(json|ya?ml|toml|ini|xml|txt|properties)(\.|$)/,
    /^(client_secret|service[-_]?account).*\.json$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

const templates = new Set(['.env.example', '.env.sample']);

/** Whether no setting can share a file or folder of this folded name. */
export function isNeverShared(name: string): boolean {
  return names.has(name) || (patterns.test(name) && !templates.has(name));
}
