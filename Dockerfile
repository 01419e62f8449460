# Debian, not Alpine: the lock on the embedded database is a native addon with no musl build.
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# The image holds exactly the files of the npm package.
RUN npm pack --pack-destination /tmp && mkdir /package && tar -xzf /tmp/rulekeeper-*.tgz -C /package --strip-components=1

FROM ${NODE_IMAGE} AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${NODE_IMAGE}
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 DATA_DIR=/data IN_CONTAINER=true
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /package .
RUN ln -s /app/dist/cli.js /usr/local/bin/rulekeeper && install -d -o node -g node /data
USER node
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["rulekeeper"]
CMD ["serve"]
