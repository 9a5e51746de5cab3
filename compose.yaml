# Two nodes on one PostgreSQL, behind a proxy. See docs/hosting.md.
x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    database:
      condition: service_healthy
  environment:
    DATABASE_URL: postgres://parlour@database/parlour
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    PARLOUR_PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL, such as https://games.example}
    PARLOUR_TRUST_PROXY: 1
    PARLOUR_TCP_PORT: 'off'

services:
  node1: *node
  node2: *node

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    volumes:
      - certificates:/data
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile

configs:
  caddy:
    content: |
      ${PUBLIC_URL} {
        respond /metrics 404
        reverse_proxy node1:3000 node2:3000 {
          health_uri /healthz
          health_interval 2s
          lb_try_duration 5s
        }
      }

volumes:
  database:
  certificates:
