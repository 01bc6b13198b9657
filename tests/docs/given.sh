# What a shell command in the docs may take for granted, besides the variables and files of desk.ts.
set -euo pipefail
scene=$SCENE

curl() { command curl --fail --silent --show-error "$@"; }
date() { echo 2026-03-01; }

manyhands() {
  case $1 in
    # Another server is running already, so this one has a folder and a port of its own. It stops once it listens.
    serve)
      coproc SERVE { MANYHANDS_DATA=served MANYHANDS_PORT=0 exec node node_modules/manyhands/dist/cli.js "$@"; }
      local pid=$SERVE_PID
      grep --max-count=1 'http://127.0.0.1' <&"${SERVE[0]}"
      kill "$pid"
      ;;
    restore) MANYHANDS_DATA=restored node node_modules/manyhands/dist/cli.js "$@" ;;
    *) node node_modules/manyhands/dist/cli.js "$@" ;;
  esac
}

git init --quiet
