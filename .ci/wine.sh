# Python for Windows under Wine, in the step's scratch folder. It is 3.11, since Wine 8 runs none later.

windows_path() {
    echo "Z:${1//\//\\}"
}

# Python stops under Wine 8 unless its output is a pipe. Only the program is waited for, and not the pipe's
# end: Wine may leave a killed worker's console behind, and that holds the pipe until the step is over.
windows() {
    wine "$@" </dev/null > >(cat) 2>&1
}

start_wine() {
    patiently micromamba create -y -p "$scratch/python" --platform win-64 -c conda-forge python=3.11 ucrt
    rm -rf "$scratch/python/lib" # laid out for Linux, and Windows would take it for Lib
    python="$scratch/python/python.exe"

    export LC_ALL=C.UTF-8 # how Wine reads the names of files
    export WINEPREFIX="$scratch/wine" WINEDEBUG=-all
    # No offers to download, no debugger waiting for a click, and Microsoft's C library rather than Wine's.
    export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b'
    export PYGLET_AUDIO=silent # with no sound card, Wine's XAudio2 hangs
    WINEPATH="$(windows_path "$scratch/python");$(windows_path "$scratch/python/Library/bin")"
    PRIVET_HOME=$(windows_path "$PRIVET_HOME")
    export WINEPATH
    quietly wineboot -i
    quietly wine winecfg -v win10
    cp --remove-destination "$scratch/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32" # as Windows has

    # Wine's desktop keeps the pipes of whichever program first needs it, and their reader would wait for
    # ever. So one idle program is the first, and stays.
    local idle='import ctypes, time; ctypes.windll.user32.GetDesktopWindow(); print(flush=True); time.sleep(9999)'
    mkfifo "$scratch/desktop"
    wine "$python" -c "$idle" </dev/null >"$scratch/desktop" 2>&1 &
    exec 9<"$scratch/desktop"
    read -r -t 300 -u 9
}

# Fetches the Windows builds of these packages, and has pip under Wine take them from there.
stock_wheels() {
    # pip judges "only on Windows" by the system that it runs on, so those packages are named here.
    patiently python3 -m pip download --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        --dest "$scratch/wheels" colorama pefile pywin32-ctypes "$@"
    PIP_FIND_LINKS=$(windows_path "$scratch/wheels")
    export PIP_FIND_LINKS PIP_NO_INDEX=1
}
