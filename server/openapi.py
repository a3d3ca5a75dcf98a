"""Prints the OpenAPI schema of every route, from which the front end's types are generated."""

import json
from pathlib import Path

from server.app import create_app
from server.settings import Settings

if __name__ == "__main__":
    print(json.dumps(create_app(Settings(data_dir=Path(), shared=True)).openapi(), indent=2))
