FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.txt "/src[postgres,redis,stripe]" \
    && useradd --uid 2048 site && install -d -o site -m 700 /data
USER site
ENV DATA_DIR=/data HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["2048z"]
CMD ["serve"]
