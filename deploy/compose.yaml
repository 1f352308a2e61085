# From the top of the repository: docker compose -f deploy/compose.yaml up -d --build
#
# For PostgreSQL, add --profile postgres before `up`, and put these in .env:
#   POSTGRES_PASSWORD=choose-one
#   DATABASE_URL=postgresql://postgres:choose-one@postgres/fish
services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - fish-data:/data
    # A fault that a restart cannot mend does not end the container: see the Dockerfile's CMD.
    restart: unless-stopped
    stop_grace_period: 20s

  postgres:
    profiles: [postgres]
    image: postgres:17
    env_file: ../.env
    environment:
      POSTGRES_DB: fish
      DISCORD_TOKEN: ""  # Of .env, it needs only POSTGRES_PASSWORD.
    volumes:
      - fish-postgres:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  fish-data:
  fish-postgres:
