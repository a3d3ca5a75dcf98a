"""Wasmtime's settings, which must be the same where the component is compiled and where it runs."""

from wasmtime import Config, Engine, _bindings

STACK_BYTES = 32 << 20
"""Native stack for the guest. The default runs out in a memoised recursion 900 calls deep."""


def new_engine() -> Engine:
    config = Config()
    config.epoch_interruption = True
    config.max_wasm_stack = STACK_BYTES
    # Never allocated, since nothing here is async, but it may not be the smaller of the two.
    _bindings.wasmtime_config_async_stack_size_set(config.ptr(), 2 * STACK_BYTES)
    return Engine(config)
