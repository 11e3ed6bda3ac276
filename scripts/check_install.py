"""Builds a wheel, installs it in a clean environment, and prints every aid in an empty folder."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NO_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        subprocess.run(
            [sys.executable, *PIP, "wheel", "--no-deps", "-w", scratch, ROOT], check=True
        )
        (wheel,) = scratch.glob("*.whl")
        venv.create(scratch / "env", with_pip=True)
        programs = scratch / "env" / ("Scripts" if os.name == "nt" else "bin")
        pins = ["-c", str(ROOT / "constraints.txt")]
        subprocess.run([programs / "python", *PIP, "install", *pins, wheel], check=True)
        table = scratch / "table"
        table.mkdir()

        def playaids(*arguments: str) -> bytes:
            command = [str(programs / "playaids"), *arguments]
            return subprocess.check_output(command, cwd=table, env=os.environ | NO_UTF8)

        playaids("build")
        playaids("init")
        playaids("template", "peasants-deck")
        playaids("build", "peasants-deck", "--templates", "my-templates", "--png")
        listed = {aid["name"] for aid in json.loads(playaids("list", "--json"))}
        built = {file.stem for file in (table / "output").glob("*.pdf")}
        if not built or built != listed:
            sys.exit(f"The installed wheel did not build: {', '.join(sorted(listed - built))}")
        print(f"{wheel.name} builds all {len(built)} aids outside the checkout.")


if __name__ == "__main__":
    main()
