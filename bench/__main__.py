"""Runs one benchmark with its arguments, or all of them: `python -m bench [NAME [ARGUMENT…]]`."""

import subprocess
import sys

BENCHMARKS = ("speed", "strength", "calibration", "load", "large_inputs", "store_cost", "events", "device")
ON_REQUEST = ("exploiting",)  # needs PyTorch


def main() -> None:
    name, *arguments = sys.argv[1:] or [""]
    if name and name not in BENCHMARKS + ON_REQUEST:
        sys.exit(f"there is no benchmark {name!r}; the benchmarks are {', '.join(BENCHMARKS + ON_REQUEST)}")
    for each in [name] if name else BENCHMARKS:
        print(f"\n# {each}", flush=True)
        subprocess.run([sys.executable, "-m", f"bench.{each}", *arguments], check=True)


if __name__ == "__main__":
    main()
