# What every step gets: it stops at the first failure and names it, and it has a scratch folder.
set -Eeuo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
checkout=$PWD
scratch=$(mktemp -d)
export PRIVET_HOME="$scratch/home"
unset PYTHONPATH

trap 'echo "${BASH_SOURCE[0]}, line $LINENO failed: $BASH_COMMAND" >&2' ERR
trap finish EXIT

finish() {
    [[ ${WINEPREFIX:-} != "$scratch"/* ]] || wineserver -k || true
    [[ -z ${screen:-} ]] || kill "$screen" || true
    rm -rf "$scratch" || true
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/quiet.log" 2>&1 || { cat "$scratch/quiet.log" >&2 && false; }
}

# The same for a download, which may fail for a moment through no fault of ours.
patiently() {
    quietly "$@" || { sleep 10 && quietly "$@"; } || { sleep 60 && quietly "$@"; }
}

# The checkout's .venv, with the tools for testing.
prepare_tools() {
    patiently env -C scripts python3 -c 'import environment; environment.prepare("[test]")'
}

# A virtual screen of the given size, for the rest of the step.
open_screen() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 1 -screen 0 "$1x24" +extension GLX -nolisten tcp -noreset \
        >"$scratch/display" 2>"$scratch/screen.log" &
    screen=$!
    read -r number <"$scratch/display" || { cat "$scratch/screen.log" >&2 && false; }
    export DISPLAY=":$number"
}

# A copy of the checkout's files, with none of what is built or installed there.
copy_checkout() {
    mkdir -p "$1"
    tar -c --exclude={.git,.venv,dist,__pycache__,'.*_cache'} . | tar -x -C "$1"
}
