"""Several runs side by side: seeds, tables and figures."""

import csv
import json
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from memjudge.data.loading import load_pairs
from memjudge.evaluation.run import evaluate
from memjudge.pairs import FaultyStep, Pair, StepLabels
from memjudge.reporting.cases import cases
from memjudge.reporting.charts import overlaid_charts
from memjudge.reporting.conclusions import best_method
from memjudge.reporting.judge_tables import main_table, shared_tables
from memjudge.reporting.report import write_report
from memjudge.reporting.runs import group_by_seed, read_entries
from memjudge.reporting.terminal import format_checkpoint, format_scores, format_training
from tests.conftest import ROOT
from tests.evaluation.scripted import (
    FILTERED,
    Scripted,
    benchmark_shaped,
    card,
    number,
    numbered_pairs,
    right,
    right_below,
    training_folder,
    write_rows,
    written,
    wrong,
)

REFUSED = "sent without temperature, which the server refuses"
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


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A run on all of the benchmark that is wrong on just its process pairs."""
    pairs, folder = benchmark_shaped(), tmp_path_factory.mktemp("whole")

    def script(shown):
        lead = wrong(shown) if pairs[number(shown)].criterion == "process" else right(shown)
        return written("[[A]] Tidier." if lead > 0 else "[[B]] Tidier.", error=REFUSED)

    evaluate(Scripted(script), pairs, folder, protocol="paper")
    return read_entries([folder])[0]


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
    assert "dpo (3 seeds) 20 70.0 \u00b1 10.0 40.0 \u00b1 20.0" in text


def test_two_training_folders_are_compared_in_full(cli, runs):
    assert json.loads(cli("compare", *runs[:2], "--json")[1])["accuracy"]["rates"] == [0.6, 0.7]
    text = cli("compare", *runs[:2])[1]
    assert "Accuracy by length" in text


def test_one_table_of_runs_by_setting(runs, tmp_path):
    write_report(runs, tmp_path / "tables.csv", tables=["settings"])
    rows = csv.DictReader((tmp_path / "tables.csv").read_text().splitlines())
    table = {row["Row"]: row for row in rows}
    keys = ["mixed-drop", "mem0-out", "mem0-out SD", "All"]
    assert [table["dpo (3 seeds)"][key] for key in keys] == ["100.00", "40.00", "20.00", "70.00"]
    assert [table["pairs"][key] for key in keys] == ["10", "10", "", "20"]


def test_curves_are_overlaid_with_the_spread_of_seeds(runs):
    [chart] = overlaid_charts(read_entries(runs))["curves"]
    seeds, other, _baseline = chart.lines
    assert seeds.points() == {0: pytest.approx((0.4, 0.4, 0.4)), 5: pytest.approx((0.7, 0.6, 0.8))}
    assert (list(other.points()), other.ring) == ([0, 9], 9)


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
    for label in ("dpo (3 seeds)", "high $beta_1$", "cheap rules", "Checkpoints: eval.jsonl, n = 20"):
        assert f"<!-- {label} -->" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a.doc"], "ends in .html"),
        (["a.pdf", "--figure", "curves"], "needs a training folder"),
        (["a.md", "--tables", "nonesuch"], "choose from all, results, runs, by_setting"),
    ],
)
def test_a_report_that_cannot_be_made_is_refused(cli, runs, tmp_path, words, cause):
    status, _, err = cli("report", runs[0] / "eval/step-5", "--out", tmp_path / words[0], *words[1:])
    assert status == 1 and cause in err


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex on PATH")
def test_the_latex_compiles(runs, whole, tmp_path):
    odd = "a_b & 5% #1 {x} \\y ~^ <|> [z]* \u00e9"
    evaluate(Scripted(right, model=odd), PAIRS, tmp_path / "odd")
    write_report([*runs, whole.path, tmp_path / "odd"], tmp_path / "tables.tex", tables=["all"])
    write_report(runs, tmp_path / "figure.pdf")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
        r"\includegraphics[width=\linewidth]{figure}\input{tables}"
        r"Table~\ref{tab:results}\end{document}"
    )
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert r"\newlabel{tab:results}{{1}" in (tmp_path / "paper.aux").read_text()


def test_the_papers_judges_stand_only_beside_a_score_on_all_its_pairs(whole, tmp_path):
    evaluate(Scripted(right), benchmark_shaped(), tmp_path, limit=50)
    [part] = read_entries([tmp_path])
    assert "50 MemoryRewardBench pairs (not the whole benchmark)" in main_table([part]).caption
    for entry in (part, replace(whole, pairs=whole.pairs - part.pairs)):
        assert [row[0] for row in main_table([entry]).rows] == ["scripted", "cheap rules"]


def test_a_refused_setting_is_marked_beside_the_paper_and_hides_no_explanation(whole):
    assert f"2,400 presentations {REFUSED}" in format_scores(whole.scores)
    tables = shared_tables([whole])
    for name in ("results", "paper"):
        assert REFUSED in tables[name].caption and "thinking, which 0% of the replies" in tables[name].caption
    assert cases(whole)[0]["orders"][0]["text"] == f"({REFUSED}) Tidier."


def test_groups_never_share_a_name(tmp_path):
    folders = [
        training_folder(tmp_path / f"try{n}", {"eval": PAIRS[:3]}, {1: 2}, seed=n, r=n // 2) for n in range(4)
    ]
    [chart] = overlaid_charts(read_entries(folders))["curves"]
    assert [line.name for line in chart.lines[:2]] == ["try0 + try1", "try2 + try3"]


def test_the_one_table_is_all_that_a_file_holds_unless_more_is_asked_for(whole, tmp_path):
    write_report([whole.path], tmp_path / "table.tex")
    text = (tmp_path / "table.tex").read_text()
    assert text.count(r"\begin{table}") == 1 and r"\label{tab:results}" in text
    assert r"Method & Pairs & Process & Outcome & Generation & Longest (128k) & Overall & 95\% CI" in text
    assert "scripted & 2,400 & 0.0 & 100.0 & 100.0 & 61.0 & 64.9 &" in text  # 213 of 349, and 1,557 of 2,400
    # 465 of its 843 process pairs, and 632 of its 757 outcome pairs
    assert "\\midrule\nClaude-Opus-4.5 & 2,400 & 55.2 & 83.5 & 87.1 & - & 74.8" in text


def test_judges_are_compared_on_the_pairs_that_neither_has_seen(cli, tmp_path):
    pairs = numbered_pairs(46)
    trained = Scripted(right, model="trained", card=card(pair.group for pair in pairs[:6]))
    plain = right_below(26, model="plain")
    for judge in (trained, plain):
        evaluate(judge, pairs, tmp_path / judge.info.model)
    entries = read_entries([tmp_path / "plain", tmp_path / "trained"])
    table = shared_tables(entries)["results"]
    assert [row[:2] + row[3:4] for row in table.rows[:2]] == [["plain", 40, 0.5], ["trained", 40, 1.0]]
    assert "without the 6 pairs that a judge has seen" in table.caption
    [sentence] = best_method(entries)
    assert sentence.startswith("The better one is trained: it beats plain by 50.0 points [")
    assert sentence.endswith("on the 40 shared pairs that neither has seen.")


def test_named_arms_are_rows_and_their_difference_covers_the_seeds(cli, tmp_path):
    for name, bound in {"a1": 8, "a2": 10, "b1": 12, "b2": 20}.items():
        evaluate(right_below(bound, fingerprint=name), PAIRS, tmp_path / name)
    arms = [(name, [tmp_path / f"{name}1", tmp_path / f"{name}2"]) for name in "ab"]
    words = [f"--arm={name}={first},{second}" for name, (first, second) in arms]
    assert cli("report", *words, "--out", tmp_path / "table.md")[0] == 0
    assert "| 100.0 \u00b1 0.0 | 45.0 \u00b1 7.1 |\n| b | 20 |" in (tmp_path / "table.md").read_text()
    [sentence] = best_method(read_entries([], arms))
    assert sentence.startswith("Neither is clearly better: b leads a by 35.0 points [-")
    evaluate(Scripted(right), PAIRS[:5], tmp_path / "fold")
    assert "score --pool" in cli("report", f"{words[0]},{tmp_path / 'fold'}", "--out", tmp_path / "a.md")[2]


def test_the_rate_on_answered_pairs_stands_beside_the_headline(tmp_path):
    scores = evaluate(
        Scripted(lambda shown: right(shown) if number(shown) < 2 else FILTERED), PAIRS, tmp_path
    )
    text = " ".join(format_scores(scores).split())
    assert (
        "Accuracy: 10.0% [" in text and "groups (100.0% [" in text and "2 pairs that it could answer" in text
    )
    assert "Counted as wrong, of 40 presentations: 0 too long for the model, 36 blocked" in text
    table = main_table(read_entries([tmp_path]))
    assert (table.columns[-3:-1], table.rows[0][-3:-1]) == (["When answered", "Overall"], [1, 0.1])


def test_training_prints_a_few_lines_at_a_checkpoint_and_one_table_at_the_end(tmp_path):
    folder = training_folder(tmp_path, {"eval": PAIRS, "dev": numbered_pairs(4, 900)}, {0: 4, 5: 16}, seed=1)
    (folder / "best.json").write_text('{"step": 5}')
    [entry] = read_entries([folder])
    assert len(format_checkpoint(entry.scores).splitlines()) == 3
    assert "rules" not in format_checkpoint(entry.curves[1].shown)  # they mean nothing on four pairs
    text = " ".join(format_training(folder).split())
    assert text.count("Overall") == 1 and "eval 5 (shown) 20 80.0 60.0 100.0 80.0" in text
    assert "no checkpoint beat the untrained model: step 5 only ties with step 0" in text
    assert "The better one is step 5: it beats step 0 by 60.0 points" in text
    assert "Its weakest setting is mem0-out: 60.0%" in text


@pytest.mark.parametrize("suffix", [".md", ".tex", ".html", ".pdf"])
def test_a_report_keeps_a_users_file_and_replaces_its_own(suffix, tmp_path):
    out = tmp_path / f"paper{suffix}"
    out.write_text("My paper about memjudge.")
    for run in ("run/eval/step-0", "whole"):
        write_report([ROOT / "tests/released/saved" / run], out)
    [kept] = tmp_path.glob("*.old-*")
    assert kept.read_text() == "My paper about memjudge."


def test_a_wrong_case_leads_with_its_fault_and_says_why(tmp_path):
    filler = " ".join(f"Crate {n} is empty." for n in range(400))
    better = f"Step 1:\nAda is ready to begin.\nStep 2:\n{filler} The key is in York. {filler.lower()}"
    worse = "Step 1:\nHere is my summary.\nStep 2:\nThe key is in Rome."
    plain = Pair("Ada left the key in York.\nWhere is the key?", better, worse)
    label = FaultyStep("noise", 1, None, "Ada left the key in York.", "Here is my summary.")
    labelled = replace(
        plain, explanation="{worse} chats.", step_labels=StepLabels((), (label,)), worse=f"{worse} "
    )
    evaluate(Scripted(wrong), [plain, labelled], tmp_path)
    write_rows(
        tmp_path / "explanations.jsonl", [{"pair": plain.id, "answer": "A", "output": "[[B]] Shorter."}]
    )
    found = {case["id"]: case for case in cases(read_entries([tmp_path])[0])}

    case = found[plain.id]
    assert (case["better"], case["worse"]) == ("The key is in York.", "The key is in Rome.")
    assert "The key is in York." in case["differences"]["steps"][1][1]
    assert "characters cut" in case["differences"]["steps"][1][1]
    assert [order["text"] for order in case["orders"]] == ["[[B]] Shorter.", ""]
    case = found[labelled.id]
    assert (case["worse"], case["evidence"]) == (label.wrote, label.evidence)
    assert case["explanation"] == "The worse one chats."


def test_the_real_rows_make_a_page_whose_cases_show_both_sides(shared, tmp_path):
    pairs = load_pairs(shared / "data/memrewardbench_rows")
    evaluate(Scripted(lambda shown: 1.0), pairs, tmp_path / "run")
    write_report([tmp_path / "run"], tmp_path / "report.html")
    found = cases(read_entries([tmp_path / "run"])[0])
    assert len(found) == 7 and all(case["place"] and case["better"] + case["worse"] for case in found)
    headlines = {case["setting"]: (case["better"], case["worse"]) for case in found}
    assert "painting" in headlines["mem0-mem"][0] and "a few years back" in headlines["mem0-mem"][1]
    assert "three Olympic Games" in headlines["sequential-drop"][0]  # a lost fact, and no remark on the task
    assert "four or five" in headlines["mixed-drop"][0]
    assert (tmp_path / "report.html").stat().st_size < 400_000
