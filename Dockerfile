FROM python:3.14-slim AS build
# Compiled for no particular processor, the kernels fit whichever one runs the image.
ENV NUMBA_CACHE_DIR=/opt/kartentisch/kernels NUMBA_CPU_NAME=generic
WORKDIR /src
COPY . .
RUN python -m venv /opt/kartentisch
RUN /opt/kartentisch/bin/pip install --no-cache-dir --only-binary :all: --constraint constraints.txt ".[pdf,postgres]"
RUN /opt/kartentisch/bin/python -c "from kartentisch import bots; bots.warm_up()"

FROM python:3.14-slim
ENV NUMBA_CACHE_DIR=/opt/kartentisch/kernels NUMBA_CPU_NAME=generic
ENV PATH=/opt/kartentisch/bin:$PATH KARTENTISCH_HOST=0.0.0.0 KARTENTISCH_DATA=/data
COPY --from=build /opt/kartentisch /opt/kartentisch
RUN install -d -o 3131 -g 3131 -m 700 /data
USER 3131:3131
VOLUME /data
EXPOSE 3131
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 3131); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kartentisch"]
CMD ["serve"]
