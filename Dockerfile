FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/talefork \
    && /opt/talefork/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.12-slim
COPY --from=build /opt/talefork /opt/talefork
RUN useradd --create-home --uid 10001 talefork
USER talefork
WORKDIR /home/talefork
ENV PATH="/opt/talefork/bin:$PATH" PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["talefork", "serve", "--host", "0.0.0.0", "--auth", "keys"]
