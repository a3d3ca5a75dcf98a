FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.14.0
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/scratchwork
RUN uv sync --locked --no-dev --no-editable --no-cache --extra postgres --compile-bytecode

FROM python:3.13-slim
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --no-create-home scratchwork \
    && install --directory --owner scratchwork --mode 700 /data /run/worker
COPY --from=build /opt/scratchwork /opt/scratchwork
ENV PATH=/opt/scratchwork/bin:$PATH SCRATCHWORK_DATA_DIR=/data
USER 10001
EXPOSE 8000
CMD ["scratchwork", "serve", "--shared", "--host", "0.0.0.0"]
