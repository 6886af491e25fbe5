# `docker compose up` runs peek serve with the settings in .env. See docs/serve.md.

x-container: &container
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp, "/home/node:uid=1000,gid=1000"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 4g

# With `--profile fleet`, and PEEK_BROWSER_ENDPOINT=ws://browser-1:3000/,ws://browser-2:3000/ in .env.
x-browser: &browser
  <<: *container
  profiles: [fleet]
  command: [playwright, run-server, --host, 0.0.0.0, --port, "3000", --unsafe]
  # It ends when its input does.
  stdin_open: true
  healthcheck:
    disable: true
  networks: [browsers]

services:
  peek:
    <<: *container
    env_file: .env
    environment:
      PORT: "8787"
      PEEK_CHROMIUM: /usr/bin/chromium
      PEEK_GUARD_HOST: guard
    ports: ["127.0.0.1:8787:8787"]
    networks:
      default:
      browsers:
        aliases: [guard]
  browser-1: *browser
  browser-2: *browser

networks:
  # It has no route out, so the browsers reach the web only through peek's guard.
  browsers:
    internal: true
