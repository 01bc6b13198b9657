FROM node:22-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm pack --silent && mv manyhands-*.tgz manyhands.tgz

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /src/manyhands.tgz .
RUN npm install --prefix /app --no-audit --no-fund --cache /app/.cache ./manyhands.tgz && rm -r manyhands.tgz .cache
RUN mkdir -m 700 /data && chown node:node /data
ENV PATH=/app/node_modules/.bin:$PATH MANYHANDS_HOST=0.0.0.0 MANYHANDS_PORT=4747 MANYHANDS_DATA=/data
USER node
VOLUME /data
EXPOSE 4747
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MANYHANDS_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["manyhands"]
CMD ["serve"]
