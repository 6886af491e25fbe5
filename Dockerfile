# `peek serve` with Chromium. See docs/serve.md.

# The full image has the compiler that SQLite may need.
FROM node:22-bookworm AS build
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/peek /tmp/peek-*.tgz

FROM node:22-bookworm-slim
# Debian keeps only the newest Chromium, so its version cannot be pinned.
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    ca-certificates chromium fonts-liberation fonts-noto-cjk fonts-noto-color-emoji tini \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/peek /opt/peek
ENV PATH=/opt/peek/bin:/opt/peek/lib/node_modules/peek/node_modules/.bin:$PATH \
  PEEK_CHROMIUM=/usr/bin/chromium \
  PORT=8787
# The image's `node` user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /home/node
EXPOSE 8787
HEALTHCHECK --interval=30s --timeout=10s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# tini reaps Chromium's orphans.
ENTRYPOINT ["tini", "--"]
CMD ["peek", "serve", "--host", "0.0.0.0"]
