# One image for every role: `serve --role web|core|worker|console`, `migrate`, or plain `serve` for the embedded default.
ARG BASE_IMAGE=node:24-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# For the build metric, since .git is not copied. Without it, the revision is a hash of the sources.
ARG GARDAWAN_REVISION
RUN npm run build

FROM ${BASE_IMAGE} AS dependencies
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --omit=dev

FROM ${BASE_IMAGE}
WORKDIR /app
# Root owns the program, and the only place it writes to is /data, so the root file system can be read-only.
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/dist dist
COPY --from=build /app/server/core/samples/files server/core/samples/files
RUN chmod -R a+rX package.json dist server \
  && ln -s /app/dist/cli/gardawan.js /usr/local/bin/gardawan \
  && install -d -o 10001 -g 10001 /data

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 CONSOLE_HOST=0.0.0.0 OPS_HOST=0.0.0.0 OPS_PORT=9464 DATA_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 3000 3001 9464
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.OPS_PORT + '/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
# No shell and no npm in between: Node itself receives SIGTERM.
ENTRYPOINT ["gardawan"]
CMD ["serve"]
