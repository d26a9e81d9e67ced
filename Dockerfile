# This file has not been run. See docs/operating/operations.md.
FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path cli --root /out

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 glovebox \
    && install --directory --owner glovebox /data /models
COPY --from=build /out/bin/glovebox /usr/local/bin/
USER 10001
ENV GLOVEBOX_DATA=/data GLOVEBOX_MODELS=/models GLOVEBOX_HOST=0.0.0.0 GLOVEBOX_LOG_JSON=true
VOLUME /data /models
EXPOSE 8000
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8000/health"]
ENTRYPOINT ["glovebox"]
CMD ["serve"]
