"""The WebAssembly sandbox: a fresh instance of CPython per run, on any operating system."""
