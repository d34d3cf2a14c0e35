"""Fits the factors in `bots/calibration.py`: `python -m scripts.fit_master_odds [NAME…]`, from the repository's root.

It runs the calibration benchmark against `master` bots without the factors, and finds those with which as many deals
are stated to go badly as do. That is the maximum-likelihood fit.
"""

import sys

from bench.calibration import TABLES, Forecast, forecasts, report
from kartentisch.bots.calibration import ODDS, with_odds

# The tables for each factor, with their numbers of matches.
MATCHES = {"zuger": {"zuger-compulsory": 16}, "middle": {"schwimmen": 24, "pulko": 6}}
FACTORS = [tenths / 10 for tenths in range(5, 61)]


def corrected(table: str, checked: list[Forecast], factor: float) -> list[Forecast]:
    """At Pulko the stated chance is that of a good deal."""
    return [
        each._replace(stated=with_odds(each.stated, 1 / factor if table == "pulko" else factor)) for each in checked
    ]


def fit(by_table: dict[str, list[Forecast]]) -> float:
    def surplus_of_bad_deals(factor: float) -> float:
        return sum(
            (each.happened - each.stated) * (-1 if table == "pulko" else 1)
            for table, checked in by_table.items()
            for each in corrected(table, checked, factor)
        )

    return min(FACTORS, key=lambda factor: abs(surplus_of_bad_deals(factor)))


def main() -> None:
    ODDS.update(dict.fromkeys(ODDS, 1.0))
    for name, tables in MATCHES.items():
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        by_table = {
            table: [each for seed in range(matches) for each in forecasts(TABLES[table], "master", seed)]
            for table, matches in tables.items()
        }
        factor = fit(by_table)
        print(f"\n{name}: {factor}")
        for table, checked in by_table.items():
            print(table, *report(corrected(table, checked, factor)), sep="\n", flush=True)


if __name__ == "__main__":
    main()
