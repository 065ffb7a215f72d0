name: Image

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      KNAPP_DOMAIN: localhost # For this name, Caddy makes its own certificates.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker compose up -d --wait
      - name: It is not root
        run: test "$(docker compose exec -T knapp id -u)" = 10001
      - name: Play a game over TLS
        run: |
          timeout 60 sh -c 'until curl -fsk https://localhost/healthz; do sleep 1; done'
          docker compose cp caddy:/data/caddy/pki/authorities/local/root.crt root.crt
          python3 .github/play_hosted.py https://localhost/ root.crt >table.url
      - name: It stops cleanly, and the game outlasts a restore
        run: |
          docker compose exec -T knapp knapp backup copy.sqlite3
          docker compose stop knapp
          test "$(docker inspect -f '{{.State.ExitCode}}' "$(docker compose ps -aq knapp)")" = 0
          docker compose run --rm -T knapp restore copy.sqlite3
          docker compose up -d --wait
          curl -fs --cacert root.crt "$(cat table.url)" | jq -e '.phase == "finished"'
      - if: failure()
        run: docker compose logs
