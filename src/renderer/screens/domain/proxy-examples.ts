export const proxies = ['Caddy', 'nginx', 'frp', 'cloudflared'] as const;
export type ProxyName = (typeof proxies)[number];

/** Each forwards every path and keeps the Host header. */
export function proxyExample(proxy: ProxyName, publicUrl: URL, localUrl: URL): string {
  const { host, hostname, port } = publicUrl;
  switch (proxy) {
    case 'Caddy':
      return `${host} {
  reverse_proxy ${localUrl.host}
}`;
    case 'nginx':
      return `server {
  listen ${port || 443} ssl;
  server_name ${hostname};
  ssl_certificate /etc/letsencrypt/live/${hostname}/fullchain.pem;
  ssl_certificate_key /etc/letsencrypt/live/${hostname}/privkey.pem;
  location / {
    proxy_pass ${localUrl.origin};
    proxy_set_header Host $http_host;
    proxy_set_header X-Forwarded-For $remote_addr;
    proxy_read_timeout 180s;
  }
}`;
    case 'frp':
      return `[[proxies]]
name = "steward"
type = "http"
localIP = "${localUrl.hostname.replace(/[[\]]/g, '')}"
localPort = ${localUrl.port}
customDomains = ["${hostname}"]`;
    case 'cloudflared':
      return `ingress:
  - hostname: ${hostname}
    service: ${localUrl.origin}
  - service: http_status:404`;
  }
}
