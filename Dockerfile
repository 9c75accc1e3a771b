FROM node:26-slim AS build
WORKDIR /build
ENV CI=true TURBO_TELEMETRY_DISABLED=1
COPY . .
RUN npx -y pnpm@12 install --frozen-lockfile --ignore-scripts && npx -y pnpm@12 build
# The bundle imports only the root's own dependencies.
RUN mkdir out && cp -r package.json pnpm-lock.yaml pnpm-workspace.yaml dist migrations LICENSE out \
  && cd out && npx -y pnpm@12 install --prod --frozen-lockfile --ignore-scripts

FROM node:26-slim
# Mount reembed.config.ts here, where it can import 'reembed'.
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4680
COPY --from=build /build/out .
USER 1000:1000
EXPOSE 4680
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((response) => process.exit(response.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli.js"]
CMD ["start"]
