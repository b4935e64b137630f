"""Several runs side by side: seeds, tables and figures."""

import csv
import json
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from memjudge.backends.protocol import Reply
from memjudge.evaluation.run import evaluate
from memjudge.reporting.charts import overlaid_charts
from memjudge.reporting.entries import read_entries
from memjudge.reporting.report import write_report
from memjudge.reporting.report.cases import cases
from memjudge.reporting.run_tables import shared_tables
from memjudge.reporting.score_tables import format_scores
from memjudge.reporting.seeds import group_by_seed
from tests.evaluation.judges import (
    Scripted,
    benchmark_shaped,
    number,
    numbered_pairs,
    right,
    training_folder,
    wrong,
)

PAIRS = [
    *numbered_pairs(10, setting="mixed-drop", length="8k"),
    *numbered_pairs(10, 10, setting="mem0-out", length="16k"),
]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Three seeds of one setting, which end at 60, 70 and 80%, and one run of another at 50%."""
    home = tmp_path_factory.mktemp("runs")
    seeds = [
        training_folder(home / f"dpo-seed{seed}", {"eval": PAIRS}, {0: 8, 5: last}, seed=seed, beta=0.1)
        for seed, last in [(1, 12), (2, 14), (3, 16)]
    ]
    return [*seeds, training_folder(home / "high $beta_1$", {"eval": PAIRS}, {0: 8, 9: 10}, seed=4, beta=1)]


def test_runs_that_differ_only_in_seed_are_grouped(cli, runs):
    found = json.loads(cli("compare", *runs, "--json")[1])
    assert [(group["name"], group["accuracy"]) for group in found["seed_groups"]] == [
        ("dpo (3 seeds)", pytest.approx({"mean": 0.7, "deviation": 0.1})),
        ("high $beta_1$, step 9", {"mean": 0.5, "deviation": None}),
    ]
    assert [run["tokens"] for run in found["runs"]] == [5001, 5002, 5003, 9004]
    differences = [comparison["accuracy"]["difference"] for comparison in found["comparisons"]]
    assert differences == pytest.approx([0.1, 0.2, -0.1])
    text = " ".join(cli("compare", *runs)[1].split())
    assert "dpo (3 seeds) 1, 2, 3 5,002 20 70.0 \u00b1 10.0" in text


def test_two_training_folders_are_compared_in_full(cli, runs):
    assert json.loads(cli("compare", *runs[:2], "--json")[1])["accuracy"]["rates"] == [0.6, 0.7]
    text = cli("compare", *runs[:2])[1]
    assert "Tokens trained" in text and "Accuracy by length" in text


def test_one_table_of_runs_by_setting(runs, tmp_path):
    write_report(runs, tmp_path / "tables.csv")
    rows = csv.DictReader((tmp_path / "tables.csv").read_text().splitlines())
    table = {row["Row"]: row for row in rows if row["Table"] == "Accuracy by setting"}
    keys = ["mixed-drop", "mem0-out", "mem0-out SD", "All"]
    assert [table["dpo (3 seeds)"][key] for key in keys] == ["100.00", "40.00", "20.00", "70.00"]
    assert [table["pairs"][key] for key in keys] == ["10", "10", "", "20"]


def test_curves_are_overlaid_with_the_spread_of_seeds(runs):
    [chart] = overlaid_charts(read_entries(runs))["curves"]
    seeds, other, _baseline = chart.lines
    assert [(point.x, point.rate) for point in seeds.points] == [
        (0, pytest.approx(0.4)),
        (5, pytest.approx(0.7)),
    ]
    assert seeds.points[1].interval == pytest.approx([0.6, 0.8])
    assert [point.x for point in other.points] == [0, 9]


def test_what_keeps_runs_apart(tmp_path):
    def sizes(*folders):
        return [len(group.entries) for group in group_by_seed(read_entries(folders))]

    def trained(name, seed, pairs=PAIRS[:4], **options):
        return training_folder(tmp_path / name, {"eval": pairs}, {1: 2}, seed=seed, **options)

    first, second = trained("sft-1", 1), trained("sft-2", 2)
    assert sizes(first, trained("again", 1)) == [1, 1]
    assert sizes(first, trained("other-pairs", 2, PAIRS[1:5])) == [1, 1]
    later = [trained(f"dpo-{n}", n, model_name_or_path=str(start)) for n, start in enumerate([first, second])]
    assert sizes(*later, trained("from-base", 7, model_name_or_path="base")) == [2, 1]
    for seed in (1, 2):
        evaluate(Scripted(right), PAIRS, tmp_path / f"paper-{seed}", protocol="paper", seed=seed)
    assert sizes(tmp_path / "paper-1", tmp_path / "paper-2") == [2]


@pytest.mark.parametrize(("suffix", "opening"), [(".pdf", b"%PDF"), (".png", b"\x89PNG")])
def test_figures_are_written(cli, runs, tmp_path, suffix, opening):
    assert cli("report", *runs, "--out", tmp_path / f"figure{suffix}", "--figure", "curves")[0] == 0
    content = (tmp_path / f"figure{suffix}").read_bytes()
    assert content.startswith(opening) and b"Type3" not in content


def test_a_figure_names_every_run_and_its_data(runs, tmp_path):
    write_report(runs, tmp_path / "figure.svg")
    assert ElementTree.parse(tmp_path / "figure.svg").getroot().tag.endswith("svg")
    text = (tmp_path / "figure.svg").read_text()  # each label's text stands in a comment
    for label in ("dpo (3 seeds)", "high $beta_1$", "all rules together", "Checkpoints: eval.jsonl, n = 20"):
        assert f"<!-- {label} -->" in text


def test_a_figure_with_nothing_to_draw_is_refused(cli, runs, tmp_path):
    status, _, err = cli("report", runs[0] / "eval/step-5", "--out", tmp_path / "a.pdf", "--figure", "curves")
    assert status == 1 and "needs a training folder" in err


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex on PATH")
def test_the_latex_compiles(runs, tmp_path):
    odd = "a_b & 5% #1 {x} \\y ~^ <|> [z]* \u00e9"
    evaluate(Scripted(right, model=odd), benchmark_shaped(), tmp_path / "whole", protocol="paper")
    write_report([*runs, tmp_path / "whole"], tmp_path / "tables.tex")
    write_report(runs, tmp_path / "figure.pdf")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
        r"\includegraphics[width=\linewidth]{figure}\input{tables}\end{document}"
    )
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]


@pytest.mark.parametrize(("source", "limit"), [("synthetic", None), ("memrewardbench", 50)])
def test_the_papers_judges_stand_only_beside_the_whole_benchmark(tmp_path, source, limit):
    judge = Scripted(lambda shown: right(shown) if number(shown) % 9 else wrong(shown))
    evaluate(judge, benchmark_shaped(source), tmp_path, protocol="paper", limit=limit)
    write_report([tmp_path], tmp_path / "tables.md")
    text = (tmp_path / "tables.md").read_text()
    assert "Claude" not in text
    assert ("50 MemoryRewardBench pairs (not the whole benchmark)" in text) == bool(limit)


def test_an_unknown_suffix_is_refused(cli, tmp_path):
    status, _, err = cli("report", tmp_path, "--out", tmp_path / "report.doc")
    assert status == 1 and "ends in .html" in err


def test_a_refused_setting_is_marked_beside_the_paper_and_hides_no_explanation(tmp_path):
    note = "sent without temperature, which the server refuses"
    judge = Scripted(lambda shown: Reply("ok", "A", None, "[[A]] Tidier.", "Tidier.", error=note))
    scores = evaluate(judge, benchmark_shaped(), tmp_path / "run", protocol="paper")
    assert scores["altered_requests"] == {note: 2400}
    assert f"2,400 presentations {note}" in format_scores(scores)
    entries = read_entries([tmp_path / "run"])
    assert note in shared_tables(entries)["paper"].caption
    assert "possibly thinking, which was off here" in shared_tables(entries)["paper"].caption
    assert cases(entries[0].run)[0]["orders"][0]["text"] == f"({note}) Tidier."


def test_groups_never_share_a_name(tmp_path):
    folders = [
        training_folder(tmp_path / f"try{n}", {"eval": PAIRS[:3]}, {1: 2}, seed=n, r=n // 2) for n in range(4)
    ]
    [chart] = overlaid_charts(read_entries(folders))["curves"]
    assert [line.name for line in chart.lines[:2]] == ["try0 + try1", "try2 + try3"]
