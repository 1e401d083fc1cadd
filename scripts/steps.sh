# For the check scripts to source: running named steps, alone or side by side, and timing them.

logs=$(mktemp -d)
jobs_beside=()
# Each job beside the main one has a process group, so that all of it can be stopped.
stop_jobs() {
    for job in ${jobs_beside[@]+"${jobs_beside[@]}"}; do
        kill -- "-$job" 2>/dev/null || true
    done
    rm -rf "$logs"
}
trap stop_jobs EXIT

# step NAME COMMAND...: prints how long it took, and what it said only if it fails.
step() {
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

# beside COMMAND...: goes on while the next steps run, until `catch_up`.
beside() {
    set -m
    "$@" &
    jobs_beside+=($!)
    set +m
}

catch_up() {
    for job in "${jobs_beside[@]}"; do
        wait "$job"
    done
    jobs_beside=()
}
