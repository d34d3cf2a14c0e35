"""Writes constraints.txt for all systems and Pythons at once, and checks that none of them has to compile anything.

It needs `uv`. Pins that still fit are kept, unless `--upgrade` is given.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Not `train`: which build of PyTorch fits depends on the machine.
EXTRAS = ("--extra", "dev", "--extra", "bench")
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-pc-windows-msvc": ("3.14",),
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],
}


def resolve(*flags: str) -> None:
    command = ["uv", "pip", "compile", "pyproject.toml", "--quiet", "--no-annotate", *flags]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    everything = ["--universal", "--python-version", PYTHONS[0], *EXTRAS, "--output-file", "constraints.txt"]
    resolve(*everything, "--custom-compile-command", "make constraints", *sys.argv[1:])
    for system, pythons in SYSTEMS.items():
        for python in pythons:
            target = ["--python-platform", system, "--python-version", python]
            resolve(*target, "--only-binary", ":all:", "--constraints", "constraints.txt")
        print(f"{system}: wheels for Python {', '.join(pythons)}")


if __name__ == "__main__":
    main()
