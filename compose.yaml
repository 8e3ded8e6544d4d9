# Put POSTGRES_PASSWORD (letters and digits) and Saywell's settings in .env, then: docker compose up -d --build
services:
  saywell:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATA_DIR: /data
      DATABASE_URL: postgres://saywell:${POSTGRES_PASSWORD:?Set it in .env}@postgres/saywell
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - saywell:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: saywell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as its first start answers on the socket before it is ready.
      test: pg_isready -h 127.0.0.1 -U saywell
      interval: 5s
      retries: 20

volumes:
  saywell:
  postgres:
