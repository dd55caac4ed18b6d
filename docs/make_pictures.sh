#!/usr/bin/env bash
# Takes the manual's pictures from the real window. It needs ./dev build, and xvfb, xauth, xdotool and imagemagick.
set -euo pipefail
cd "$(dirname "$0")"
[[ -n ${HEDDLE_PICTURES:-} ]] || exec env HEDDLE_PICTURES=1 xvfb-run -a -s '-screen 0 1280x720x24' "./$(basename "$0")"

home=$(mktemp -d)
trap 'kill $! 2>/dev/null; rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home LC_ALL=C.UTF-8

# Until the screen has stood still for two seconds with no compiler or runner at work.
settle() {
    local last='' now
    while sleep 2; now=$(import -window root -format '%#' info:); [[ $now != "$last" ]] || pgrep -P $! -r R,D >/dev/null; do
        last=$now
    done
}

start() {
    [[ -z ${!:-} ]] || kill $!
    ../build/bin/heddle "$@" &
    settle
    xdotool mousemove 640 719 search --onlyvisible --name Heddle windowfocus
}

press() {
    xdotool key "$@"
    settle
}

picture() {
    import -window root -strip -colors 128 "PNG8:pictures/$1.png"
}

mkdir -p pictures
export QT_QPA_PLATFORM=xcb
start --example transpose
press ctrl+j
picture window
press ctrl+6
picture memory
press F8
picture guidance
press F9
picture trial
press ctrl+3 F11
picture code
start --example triton_matmul
press F11
xdotool mousemove 187 144 click 1 mousemove 640 719
settle
picture triton
start --example training
press ctrl+2 Right
picture trace
start ../resources/examples/{training.json,poisson.mtx,spill.toml}
press F10
picture overview
