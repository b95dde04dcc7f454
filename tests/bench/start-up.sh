#!/usr/bin/env bash
# Usage: start-up.sh PROGRAM... On an X display, starts each in turn nine times, and prints the
# median time until its window shows and its resident memory a moment later.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache

for _ in {1..9}; do
    for program in "$@"; do
        begun=${EPOCHREALTIME/[.,]/}
        "$program" >/dev/null 2>&1 &
        until xdotool search --onlyvisible --pid $! >/dev/null 2>&1; do kill -0 $!; done
        echo $(((${EPOCHREALTIME/[.,]/} - begun) / 1000)) >>"$scratch/${program##*/}.ms"
        sleep 0.7
        echo $(($(ps -o rss= -p $!) / 1024)) >>"$scratch/${program##*/}.MiB"
        kill $!
        wait $! || true
    done
done
for samples in "$scratch"/*.ms "$scratch"/*.MiB; do
    echo "${samples##*/}: $(sort -n "$samples" | sed -n 5p)"
done
