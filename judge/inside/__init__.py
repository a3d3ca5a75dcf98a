"""The code that runs inside a sandbox. It makes no OS calls, so every sandbox can run it."""
