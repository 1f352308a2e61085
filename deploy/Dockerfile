# From the top of the repository: docker build -f deploy/Dockerfile -t backstab-fish .
FROM python:3.11-slim AS build
WORKDIR /app
COPY pyproject.toml uv.lock README.md ./
COPY bot bot
COPY game game
COPY migrations migrations
RUN python3 -m venv .uv && .uv/bin/pip install --quiet uv
RUN .uv/bin/uv sync --quiet --locked --no-dev --no-editable --extra postgres

FROM python:3.11-slim
COPY --from=build /app/.venv /app/.venv
RUN install -d -o nobody /data
USER nobody
WORKDIR /data
# The database and its backups are here. Mount a named volume, or each new container starts empty.
VOLUME /data
ENV PATH=/app/.venv/bin:$PATH HEALTH_PORT=8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["python", "-c", "import http.client as h, os, re; port = re.search('[0-9]+', os.path.expandvars(os.environ['HEALTH_PORT']))[0]; c = h.HTTPConnection('127.0.0.1', int(port)); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["backstab-fish"]
# Docker would restart the bot after any exit. So after a fault that a restart cannot mend, such as
# a rejected token, it stays up, idle and unhealthy.
CMD ["run", "--on-fatal", "wait"]
