"""The report in a real browser, and its tables. Set MEMJUDGE_SCREENSHOTS to a folder to keep pictures."""

import csv
import io
import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.backends.protocol import Reply
from memjudge.evaluation.run import evaluate
from memjudge.pairs import Fault, Pair
from memjudge.reporting.entries import read_entries
from memjudge.reporting.report import write_report
from memjudge.reporting.report.cases import cases
from memjudge.reporting.run_tables import shared_tables
from memjudge.reporting.score_tables import format_scores
from memjudge.tables import Table, as_csv, as_latex, as_markdown
from tests.evaluation.judges import (
    Scripted,
    benchmark_shaped,
    card,
    noisy,
    number,
    numbered_pairs,
    right,
    wrong,
)

HOSTILE = "</script><img src=x onerror=window.ran=1><script>window.ran=1</script>{{ 7 * 7 }}<!--"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def view(browser, tmp_path, request):
    """Opens a report of some runs. The page must raise no error and fetch nothing."""
    page = browser.new_page(viewport={"width": 1240, "height": 900}, offline=True)
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda sent: requests.append(sent.url))

    def open_report(*runs):
        write_report(runs, tmp_path / "report.html")
        page.goto((tmp_path / "report.html").as_uri())
        if folder := os.environ.get("MEMJUDGE_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
        return page

    yield open_report
    page.close()
    assert not errors
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [
        (tmp_path / "report.html").as_uri()
    ]


def test_a_run_of_the_benchmarks_size(view, tmp_path):
    scores = evaluate(Scripted(noisy()), benchmark_shaped(), tmp_path / "run")
    page = view(tmp_path / "run")
    assert page.inner_text(".data") == "MemoryRewardBench, all 2,400 pairs"
    assert float(page.locator(".tile b").first.inner_text()[:-1]) == pytest.approx(
        100 * scores["accuracy"], abs=0.051
    )
    assert page.locator(".heat tbody td").count() == 11 * 6
    assert page.locator(".heat tbody td").first.inner_text().endswith("n=101")
    assert page.locator(".paper tbody tr").count() == 14
    assert "differs from the paper's protocol: both orders; verdicts from logits" in page.inner_text(".paper")
    assert page.locator("*").count() < 5000  # the cases are drawn a page at a time

    flipped = round(2400 * (1 - scores["consistency"]))
    page.select_option("select[name=kind]", "flipped")
    page.click("button[name=next]")
    assert page.inner_text("output") == f"11 to 20 of {flipped}"
    assert page.locator(".cases li").first.locator("mark").all_inner_texts() == ["Ada", "Benjamin"]
    page.fill("input", "no such words")
    assert page.inner_text("output") == "no cases"
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_several_runs_and_a_download(view, tmp_path):
    evaluate(Scripted(right, model="good"), numbered_pairs(4, source="demo"), tmp_path / "one")
    evaluate(Scripted(wrong, model="bad"), numbered_pairs(3, source="synthetic"), tmp_path / "two")
    page = view(tmp_path / "one", tmp_path / "two/predictions.jsonl")
    assert "not scored on the same pairs" in page.inner_text("main")
    page.click("nav button:text('bad')")
    assert page.inner_text("article:visible .data").startswith("3 synthetic pairs (not the benchmark)")
    assert page.inner_text("article:visible output") == "1 to 3 of 3"
    with page.expect_download() as download:
        page.click("[data-table=summary] button:text('CSV')")
    rows = csv.DictReader(Path(download.value.path()).read_text().splitlines())
    assert [(row["Row"], row["Accuracy"]) for row in rows] == [("good", "100.00"), ("bad", "0.00")]
    assert "MemoryRewardBench" not in page.content() and "Claude" not in page.content()


def test_a_training_folder(view, tmp_path):
    pairs = benchmark_shaped("synthetic")[::12]
    trained = [pair.group for pair in pairs[::2]]
    for step in (0, 20, 40, 100):
        judge = Scripted(noisy(step / 40, 2 - step / 50), card=card(trained, step) if step else None)
        evaluate(judge, pairs, tmp_path / f"training/eval/step-{step}")
        evaluate(judge, numbered_pairs(30, 5000), tmp_path / f"training/dev/step-{step}")
    evaluate(judge, pairs[:9], tmp_path / "training/eval/step-120")
    (tmp_path / "training/best.json").write_text(json.dumps({"step": 40}))
    page = view(tmp_path / "training")
    assert page.inner_text("h1") == "training, step 40"
    assert page.locator("svg[aria-label=Checkpoints]").count() == 2
    assert page.locator(".tile h3").all_inner_texts()[:2] == ["Unseen accuracy", "Full accuracy"]
    table = page.locator("section:has(table)", has_text="Checkpoints, unseen groups")
    assert [row.split("\t")[:2] for row in table.locator("tbody tr").all_inner_texts()] == [
        [step, "100"] for step in ("0", "20", "40", "100")
    ]
    assert "Steps [120] are left out" in table.inner_text()


def test_text_stays_text(view, tmp_path):
    extras = {"question_type": HOSTILE, "characteristics": [HOSTILE]}
    pair = Pair(
        HOSTILE, f"a {HOSTILE}", "b", HOSTILE, HOSTILE, fault=Fault(HOSTILE), source=HOSTILE, extras=extras
    )
    judge = Scripted(lambda shown: Reply.from_text(f"[[A]] {HOSTILE} \ud83d", shown, 9, False), model=HOSTILE)
    evaluate(
        judge, [pair, *numbered_pairs(2, length="8k")], tmp_path / "<b>", data_name=HOSTILE, mode="generate"
    )
    page = view(tmp_path / "<b>")
    assert page.evaluate("window.ran") is None
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.inner_text("h1") == HOSTILE
    for place in (".data", ".method", ".heat", ".cases ol"):
        assert HOSTILE in page.inner_text(place)


def test_a_run_in_which_everything_failed(view, tmp_path):
    failing = Scripted(lambda shown: Reply("failed", error="HTTP 503"))
    evaluate(failing, numbered_pairs(2, length="8k") + numbered_pairs(2, 2, length="16k"), tmp_path / "run")
    page = view(tmp_path / "run")
    assert page.inner_text(".caution").startswith("INCOMPLETE")
    assert "HTTP 503" in page.inner_text(".cases ol")


@pytest.mark.parametrize(("source", "limit"), [("synthetic", None), ("memrewardbench", 50)])
def test_the_papers_judges_stand_only_beside_the_whole_benchmark(tmp_path, source, limit):
    judge = Scripted(lambda shown: right(shown) if number(shown) % 9 else wrong(shown))
    evaluate(judge, benchmark_shaped(source), tmp_path, protocol="paper", limit=limit)
    write_report([tmp_path], tmp_path / "tables.md")
    text = (tmp_path / "tables.md").read_text()
    assert "Claude" not in text
    assert ("50 MemoryRewardBench pairs (not the whole benchmark)" in text) == bool(limit)


@given(st.text() | st.text('=+-@\t\r\n ,"1A', max_size=6))
def test_no_label_is_a_formula_in_csv(label):
    rows = [[label, label, -0.05, [-0.1, 0.0]]]
    _, row = csv.reader(io.StringIO(as_csv([Table(["Name", "Kind", "Gap", "95% CI"], rows, label, label)])))
    assert row[3:6] == ["-5.00", "-10.00", "0.00"]
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in [*row[:3], row[6]])


def test_markdown_and_latex_escape_labels():
    table = Table(["Name", "Rate"], [["a|<b>\n[x](y) \\input{z}", 0.52625]], "T", "On 5% of a_b", digits=2)
    assert r"| a\|\<b\> [x]\(y) \\input{z} | 52.63 |" in as_markdown([table])
    assert r"{[}x{]}(y) \textbackslash{}input\{z\} & 52.63 \\" in as_latex([table])
    assert r"\caption{T. On 5\% of a\_b}" in as_latex([table])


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
    assert cases(entries[0].run)[0]["orders"][0]["text"] == f"({note}) Tidier."
