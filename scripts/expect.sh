# Sourced by the scripts that run `samebits check`. They set $samebits, and $work to a scratch folder.

# expect CODE TEXT ARGUMENTS...: `samebits check` must exit with CODE, and print TEXT.
expect() {
    local code=0
    "$samebits" check "${@:3}" >"$work/out" 2>&1 || code=$?
    if [[ $code != "$1" ]] || ! grep -qF -- "$2" "$work/out"; then
        cat "$work/out"
        echo "expected exit $1 and \"$2\" from: samebits check ${*:3}" >&2
        exit 1
    fi
    echo "ok, exit $1: $2"
}
