# Harbor's sidecar by default, and any other command as arguments: docker run humansim serve --host 0.0.0.0
FROM python:3.11-slim

ENV HF_HOME=/opt/huggingface PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1

WORKDIR /opt/humansim
COPY locks locks
RUN pip install --requirement locks/base.txt

COPY pyproject.toml README.md ./
COPY prompts prompts
COPY rubrics rubrics
COPY service service
COPY simulator simulator
RUN pip install --constraint locks/dev.txt ".[postgres]" && rm -r build

# With the encoder baked in, the sidecar starts within Harbor's health check, and with no network.
RUN python -c "from humansim.simulator.encoders import load_encoder; load_encoder()" && chmod -R a+rX "$HF_HOME"

# No USER: the volume that Harbor gives the sidecar belongs to root. `serve` can run as any user.
WORKDIR /log
EXPOSE 8000 9521
ENTRYPOINT ["humansim"]
CMD ["harbor"]
