# One server, with its data in a volume. `docker compose logs` shows the admin's link after the first start.
services:
  manyhands:
    build: .
    restart: unless-stopped
    ports:
      # Behind a proxy on this machine, publish "127.0.0.1:4747:4747" instead.
      - "4747:4747"
    volumes:
      - data:/data
    # Each is passed on only if it is set, in the shell or in .env.
    environment:
      - MANYHANDS_ADMIN_TOKEN
      - MANYHANDS_PUBLIC_URL
      - MANYHANDS_TRUST_PROXY
    # The server takes up to 20 s to save what it has received.
    stop_grace_period: 30s

volumes:
  data:
