"""A summary as a table, and as a picture."""

from collections.abc import Callable
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from kartentisch.arena.summary import BotSummary, Summary
from kartentisch.core.problems import Problem


def show(summary: Summary) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200
    console.print(f"{summary.game}, {summary.seats} seats, {summary.matches} matches, seed {summary.seed}")
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "95%", "Points", "95%", "Crashes", "Illegal", "Slow"):
        table.add_column(heading, justify="right", no_wrap=True)
    for entry in summary.bots:
        table.add_row(
            _label(entry),
            f"{entry.share:.1%}",
            "{:.1%} to {:.1%}".format(*entry.share_interval),
            f"{entry.points:z.1f}",
            "{:z.1f} to {:z.1f}".format(*entry.points_interval) if entry.points_interval else "",
            str(entry.crashes),
            str(entry.illegal_moves),
            str(entry.too_slow),
        )
    console.print(table)
    lines = [
        f"Wins and final points are for one seat; an even share is {1 / summary.seats:.1%}.",
        f"{summary.deals_per_match:.1f} deals a match, {summary.moves_per_deal:.1f} moves a deal.",
        "Deals ended: " + ", ".join(f"{ending} {share:.1%}" for ending, share in summary.endings.items()) + ".",
        "Wins by seat: " + ", ".join(f"{share:.1%}" for share in summary.seat_shares) + ".",
        f"Cut off for never ending: {summary.deals_cut_off} deals, {summary.matches_cut_off} matches.",
        *(f"First fault of {entry.name}: {entry.first_fault}" for entry in summary.bots if entry.first_fault),
    ]
    console.print("\n".join(lines))


def plotter(path: Path) -> Callable[[Summary], None]:
    """Checks before the run that the plot can be written, so that a long run is not wasted."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise ValueError(
            Problem("cli-needs-plot", "--plot needs Matplotlib: install kartentisch with the extra 'plot'")
        ) from None
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise ValueError(Problem("cli-plot-ending", "the plot {file} must end in .png, .svg or .pdf", file=path))
    if not path.parent.is_dir():
        raise ValueError(
            Problem("cli-plot-folder", "the plot cannot be saved: there is no folder {folder}", folder=path.parent)
        )

    def plot(summary: Summary) -> None:
        figure = Figure(figsize=(7, 1.6 + 0.5 * len(summary.bots)), layout="constrained")
        axes, places = figure.add_subplot(), range(len(summary.bots))
        axes.barh(places, [100 * entry.share for entry in summary.bots], height=0.6, color="#4f9a72")
        lows, highs = ([100 * entry.share_interval[end] for entry in summary.bots] for end in (0, 1))
        axes.hlines(places, lows, highs, color="black", label="95% interval")
        axes.axvline(100 / summary.seats, color="grey", linestyle="--", label="even share")
        axes.set_yticks(places, [_label(entry) for entry in summary.bots], parse_math=False)
        axes.invert_yaxis()
        axes.set_xlabel("Matches won by one seat (%)")
        axes.set_title(f"{summary.game}, {summary.seats} seats, {summary.matches} matches")
        figure.legend(loc="outside lower center", ncols=2, frameon=False)
        figure.savefig(path, dpi=150)

    return plot


def _label(entry: BotSummary) -> str:
    return entry.name if entry.seats == 1 else f"{entry.name} ({entry.seats} seats)"
