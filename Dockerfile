FROM debian:13-slim AS base
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python3 -m venv /opt/knapp \
    && /opt/knapp/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM base
# A new volume takes this folder's owner.
RUN useradd --uid 10001 --user-group --home-dir /data knapp && install -d -o knapp -g knapp -m 700 /data
COPY --from=build /opt/knapp /opt/knapp
ENV PATH=/opt/knapp/bin:$PATH \
    KNAPP_HOST=0.0.0.0 \
    KNAPP_NO_BROWSER=1 \
    KNAPP_DATABASE=sqlite:////data/knapp.sqlite3 \
    KNAPP_CACHE_DIR=/data/engine
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8525
HEALTHCHECK --start-period=2m --timeout=10s \
    CMD ["python3", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8525/healthz')"]
ENTRYPOINT ["knapp"]
CMD ["serve"]
