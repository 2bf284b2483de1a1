from pathlib import Path

import click

from humansim.service.cli import options
from humansim.service.cli.result_files import FILE, check_outputs, write_result
from humansim.simulator.errors import HumansimError
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.offline.leaderboard import leaderboard
from humansim.simulator.offline.leaderboard_results import Leaderboard
from humansim.simulator.report.run_tables import board_notes
from humansim.simulator.studies.results import read_study


@click.command("report")
@click.argument("studies", nargs=-1, type=FILE)
@options.db
@options.runs
@options.judgment
@click.option("--task", "tasks", multiple=True, metavar="ID", help="Only this task of the runs. Can be repeated.")
@click.option("--passes", type=click.IntRange(1, 1000), help="Passes in an inferred roster. By default those seen.")
@click.option("--title", default="Report", help="The page's heading.")
@click.option("--output", "-o", type=FILE, default="report.html", help="The file to write.")
@click.option("--figures", type=click.Path(path_type=Path, file_okay=False), help="Also save the plots in this folder.")
def command(
    studies: tuple[Path, ...],
    db: str,
    runs: tuple[str, ...],
    judgment: str,
    tasks: tuple[str, ...],
    passes: int | None,
    title: str,
    output: Path,
    figures: Path | None,
) -> None:
    """Write one HTML file with tables and plots.

    STUDIES are files from `calibrate --output`. With none, the report covers every run in the log; with some, only
    the runs named by --run.
    """
    # Slow to import.
    from humansim.simulator.report.page import figure_files, render_page
    from humansim.simulator.report.run_section import run_section
    from humansim.simulator.report.study_section import study_section

    check_outputs([output, figures], [*studies, db])
    loaded = [read_study(path) for path in studies]
    board = Leaderboard(groups=[], left_out=[])
    if runs or not studies:
        with Database(db, create=False) as database, database.read() as connection:
            board = leaderboard(connection, find_judgments(connection, runs, judgment), tasks, passes)
        if not board.groups:
            raise HumansimError("The log has no runs. Serve or import one, or give a study from `calibrate --output`.")
    sections = [*map(run_section, board.groups), *map(study_section, loaded)]
    write_result(output, render_page(title, board_notes(board), sections))
    if figures:
        for name, content in figure_files(sections).items():
            write_result(figures / name, content)
