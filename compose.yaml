# Kartentisch behind Caddy, which gets its own certificate. See docs/docker.md.
name: kartentisch

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  kartentisch:
    <<: *confined
    build: .
    init: true
    environment:
      KARTENTISCH_PUBLIC_URL: &url ${PUBLIC_URL:?write PUBLIC_URL=https://your.domain into the file .env}
      # Docker gives Caddy an address out of these. No port is published here, so only Caddy connects.
      KARTENTISCH_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    networks: [inside]
    tmpfs: [/tmp]
    volumes: ["data:/data"]

  caddy:
    <<: *confined
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on: [kartentisch]
    environment:
      PUBLIC_URL: *url
    networks: [inside, outside]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data", "caddy:/config"]

networks:
  inside:
    internal: true
  outside:
    # Otherwise Docker relays IPv6 itself, and all such players count as one address.
    enable_ipv6: true

volumes:
  data:
  certificates:
  caddy:
