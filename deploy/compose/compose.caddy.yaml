# Puts Caddy in front of the gateway. It gets and renews a certificate for PUBLIC_ADDRESS, which must
# be a name that leads to this machine. Open TCP 80 and 443 in place of 7350, and run:
#   docker compose -f compose.yaml -f compose.caddy.yaml up --build --detach
services:
  caddy:
    image: caddy:2
    logging: {driver: local}
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp, /config]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    ports: ["80:80", "443:443"]
    ulimits: {nofile: 65536}
    environment:
      PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:?Run ./make-secrets}
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    # It shares a network with the gateway alone, and has a fixed address for the gateway to trust.
    networks:
      proxy:
        ipv4_address: ${PROXY_NETWORK:-172.29.73}.2

  gateway:
    ports: !reset []
    networks: [default, proxy]
    environment:
      HAIRPIN_TRUSTED_PROXIES: ${PROXY_NETWORK:-172.29.73}.2
      HAIRPIN_PUBLIC_URL: https://${PUBLIC_ADDRESS}

networks:
  proxy:
    ipam:
      config:
        - subnet: ${PROXY_NETWORK:-172.29.73}.0/24
          # Other containers get their addresses from here, so none can take Caddy's.
          ip_range: ${PROXY_NETWORK:-172.29.73}.128/25

volumes:
  caddy:
