"""Writes constraints.txt from the newest releases that install together."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Numba's wheels for Intel Macs stop at 0.62, so pip is left to choose these there.
NOT_ON_INTEL_MACS = {"llvmlite", "numba", "numpy"}
ELSEWHERE = '; sys_platform != "darwin" or platform_machine != "x86_64"'


def main() -> None:
    resolve = ["install", "--dry-run", "--ignore-installed", "--quiet", "--report", "-", f"{ROOT}[dev,bench]"]
    report = subprocess.run([sys.executable, "-m", "pip", *resolve], check=True, stdout=subprocess.PIPE).stdout
    packages = (entry["metadata"] for entry in json.loads(report)["install"])
    versions = {package["name"].lower().replace("_", "-"): package["version"] for package in packages}
    del versions["kartentisch"]
    pins = [f"{name}=={versions[name]}{ELSEWHERE if name in NOT_ON_INTEL_MACS else ''}\n" for name in sorted(versions)]
    (ROOT / "constraints.txt").write_text("# Written by `make constraints`.\n" + "".join(pins))


if __name__ == "__main__":
    main()
