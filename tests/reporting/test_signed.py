import pytest

from memjudge.reporting.report import write_report
from tests.conftest import ROOT


@pytest.mark.parametrize("suffix", [".md", ".tex", ".html", ".png", ".pdf", ".svg"])
def test_a_report_keeps_a_users_file_and_replaces_its_own(suffix, tmp_path):
    out = tmp_path / f"paper{suffix}"
    out.write_text("My paper about memjudge.")
    for run in ("run/eval/step-0", "whole"):
        write_report([ROOT / "tests/released/saved" / run], out)
    [kept] = tmp_path.glob("*.old-*")
    assert kept.read_text() == "My paper about memjudge."
