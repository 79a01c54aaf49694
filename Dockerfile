# Any Debian-based image with Python 3.11+ and pip will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
RUN python3 -m pip install --no-cache-dir --target /opt/uv uv==0.14.0
ENV PATH=/opt/uv/bin:$PATH \
    UV_COMPILE_BYTECODE=1 \
    UV_NO_CACHE=1 \
    UV_PROJECT_ENVIRONMENT=/opt/tableside \
    UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# Dependencies come first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM ${BASE}
# Printed sheets need Noto for names in other scripts, and for emoji.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin tableside \
    && install --directory --owner tableside --group tableside /data
COPY --from=build /opt/tableside /opt/tableside
ENV PATH=/opt/tableside/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TABLESIDE_DB=/data/tableside.db
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=15s --start-period=60s CMD ["tableside", "health"]
ENTRYPOINT ["tableside"]
CMD ["run"]
