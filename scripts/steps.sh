# For the check scripts to source: running named steps, alone or side by side, and timing them. The
# first step to fail ends the script, and all that it has started.

logs=$(mktemp -d)
jobs_begun=()

stop_jobs() {
    trap '' TERM
    for job in ${jobs_begun[@]+"${jobs_begun[@]}"}; do
        kill -- "-$job" 2>/dev/null || true
    done
    rm -rf "$logs"
}
trap stop_jobs EXIT
trap 'exit 1' INT TERM

# beside COMMAND...: goes on while the next steps run, until `catch_up`. It has a process group of
# its own, so that all of it can be stopped.
beside() {
    set -m
    (
        trap '[ $? = 0 ] || kill $$ 2>/dev/null' EXIT
        "$@"
    ) &
    jobs_begun+=($!)
    set +m
}

catch_up() {
    for job in "${jobs_begun[@]}"; do
        wait "$job"
    done
    jobs_begun=()
}

# step NAME COMMAND...: prints how long it took, and what it said only if it fails.
step() {
    if [ "$BASH_SUBSHELL" = 0 ]; then
        beside step "$@"
        wait $!
        unset "jobs_begun[${#jobs_begun[@]} - 1]"
        return
    fi
    local name=$1 log began=$SECONDS
    shift
    log=$(mktemp "$logs/XXXXXX")
    if "$@" >"$log" 2>&1 </dev/null; then
        printf '%5d s  %s\n' $((SECONDS - began)) "$name"
    else
        cat "$log" >&2
        printf '%5d s  %s FAILED: %s\n' $((SECONDS - began)) "$name" "$*" >&2
        return 1
    fi
}
