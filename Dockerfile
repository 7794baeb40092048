# The local server: see docs/deploying.md. `.ci/check-server` replays these steps without Docker.
FROM python:3.13-slim
ARG RUN_AS=nobody
WORKDIR /opt/wordduel
COPY . source
RUN python -m venv source/uv \
 && source/uv/bin/pip install --quiet --no-cache-dir --requirement source/requirements-uv.txt \
 && UV_PROJECT_ENVIRONMENT="$PWD/env" source/uv/bin/uv sync --quiet --project source --python python \
    --frozen --no-dev --no-editable --no-cache --compile-bytecode \
 && rm -r source \
 && install -d -m 700 -o "$RUN_AS" data
ENV PATH=/opt/wordduel/env/bin:$PATH
USER $RUN_AS
VOLUME /opt/wordduel/data
EXPOSE 8000
HEALTHCHECK CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/api/v1/health')"
ENTRYPOINT ["wordduel", "serve", "--host", "0.0.0.0", "--data", "data"]
