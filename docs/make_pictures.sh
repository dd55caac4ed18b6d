#!/usr/bin/env bash
# Takes the manual's pictures from the real window. It needs xvfb, xauth, xdotool and imagemagick.
#
#     make_pictures.sh [GROUP...]     with no GROUP, all of them
#
# HEDDLE is the program (default ../build/bin/heddle, from this folder). The group tune-triton also needs HEDDLE_PYTHON,
# a Python that has Triton and PyTorch.
set -euo pipefail
groups=(readme speed-up tune-triton port-to-amd slow-step model-fit reference)

docs=$(dirname "$(realpath "$0")")
heddle=$(realpath "${HEDDLE:-$docs/../build/bin/heddle}")
(($#)) || set -- "${groups[@]}"
for group; do
    [[ " ${groups[*]} " == *" $group "* ]] || { echo "There is no group $group. The groups are: ${groups[*]}" >&2; exit 2; }
    [[ $group != tune-triton ]] || : "${HEDDLE_PYTHON:?the group tune-triton needs a Python that has Triton}"
done
[[ -n ${HEDDLE_PICTURES:-} ]] || exec env HEDDLE_PICTURES=1 xvfb-run -a -s '-noreset -screen 0 1280x720x24' bash "$0" "$@"

scratch=$(mktemp -d)
window=
trap 'close; rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8

# A process and all that descend from it.
family() {
    local child
    echo "$1"
    for child in $(pgrep -P "$1"); do
        family "$child"
    done
}

# Whether a thread of the window, or of a compiler or a runner that it started, is running or waiting for its turn.
is_busy() {
    [[ $(ps -L -o state= -p "$(family "$window" | paste -sd,)") == *[RD]* ]]
}

# Waits until nothing has been at work for two seconds and the screen has stood still, however loaded the machine is.
settle() {
    local deadline=$((SECONDS + 600)) seen='' now busy
    while ((SECONDS < deadline)); do
        kill -0 "$window"
        busy=0
        for _ in {1..10}; do
            sleep 0.2
            ! is_busy || busy=$((busy + 1))
        done
        # A blinking cursor wakes the window now and then, and gives the screen two looks.
        now=$(import -window root -format '%#' info:)
        if ((busy > 1)); then
            seen=
        elif [[ $seen == *"$now"* ]]; then
            return
        else
            seen+=" $now"
        fi
    done
    echo "The window did not settle." >&2
    exit 1
}

close() {
    [[ -z $window ]] || { kill "$window" && wait "$window"; } || true
    window=
}

# Opens a window that has no settings and nothing to recover.
start() {
    local home
    close
    home=$(mktemp -d -p "$scratch")
    XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home "$heddle" "$@" &
    window=$!
    timeout 600 xdotool mousemove 640 719 search --sync --onlyvisible --name Heddle windowfocus
    settle
}

press() {
    local key
    for key; do
        xdotool key "$key"
        settle
    done
}

click() {
    xdotool mousemove "$1" "$2" click 1 mousemove 640 719
    settle
}

# Replaces the text of the field at X Y.
fill() {
    xdotool mousemove "$1" "$2" click 1 key ctrl+a type "$3"
    press Tab
}

# Chooses an item of the list at X Y by its first letters.
choose() {
    click "$1" "$2"
    xdotool type "$3"
    press Return
}

# Saves the screen as NAME, or only its top HEIGHT pixels.
picture() {
    import -window root -crop "1280x${2:-720}+0+0" -strip +dither -colors 256 "PNG8:$docs/pictures/$1.png"
}

take_readme() {
    start --example transpose
    picture window
}

take_speed_up() {
    start nearest.hip
    press ctrl+F5 F5
    picture program 500
    click 60 247 # The first kernel
    picture guidance
    press ctrl+6
    picture memory
    press F8 F9
    picture trial
}

take_tune_triton() {
    "$heddle" exec --gpu mi210 --capture out -- "$HEDDLE_PYTHON" linear.py
    printf '[tune.values]\nBLOCK_M = [32, 128]\nBLOCK_N = [32, 128]\n' >>out/linear.toml
    start out/linear.toml
    click 669 147 # Allow
    press alt+5 F6
    picture tuning
}

take_port_to_amd() {
    "$heddle" exec normalise.cu --gpu h100-sxm --capture out
    "$heddle" run out/normalise.toml --save out=out/nvidia.npy
    printf '[check]\nexpect = { out = "@nvidia.npy" }\n' >>out/normalise.toml
    start out/normalise.toml --gpu mi300x
    picture lanes
}

take_slow_step() {
    start training_h100.json.gz
    picture breakdown 465
    press ctrl+2
    picture timeline
}

take_model_fit() {
    start gpt2.onnx
    fill 160 169 1024
    fill 160 120 64
    fill 160 219 24GiB
    choose 160 304 Mixed
    click 12 383 # Training
    choose 160 418 Adam
    picture arena
    press ctrl+3
    picture growth
}

take_reference() {
    start --example triton_matmul
    press F11
    click 187 144
    picture triton
    start --example training
    press ctrl+2 Right
    picture trace
    start "$docs"/../resources/examples/{training.json,poisson.mtx,spill.toml}
    press F10
    picture overview
}

mkdir -p "$docs/pictures"
for group; do
    cp -r "$docs/guides/examples" "$scratch/$group"
    cd "$scratch/$group"
    "take_${group//-/_}"
    close
done
