"""The Linux sandbox: one process per run, forked ahead of time and confined by seccomp."""
