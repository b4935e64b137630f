import codecs
import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from memjudge.tables import Rate, Spread, Table, as_csv, as_latex, as_markdown, as_text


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


def test_a_spread_in_every_format():
    table = Table(["Run", "Accuracy"], [["dpo", Spread(0.6, 0.025)]])
    assert as_text(table).endswith("dpo  60.0 \u00b1 2.5")
    assert as_markdown([table]) == "| Run | Accuracy |\n| --- | --: |\n| dpo | 60.0 \u00b1 2.5 |\n"
    assert r"dpo & 60.0 $\pm$ 2.5" in as_latex([table])
    assert as_csv([table]).splitlines() == [
        "\ufeffTable,Row,Accuracy,Accuracy SD,Caption",
        ",dpo,60.00,2.50,",
    ]


def test_csv_keeps_joiners_and_tells_excel_its_encoding():
    labels = ["\U0001f468\u200d\U0001f4bb", "\u0645\u06cc\u200c\u0631\u0648\u0645", "a\x1b[2J\nb"]
    raw = as_csv([Table(["Name"], [[label] for label in labels])]).encode()
    assert raw.startswith(codecs.BOM_UTF8)
    rows = csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))
    assert [row["Row"] for row in rows] == [*labels[:2], "a [2J b"]


def test_rows_line_up_by_their_titles_and_a_rate_brings_its_interval():
    rows = [("a", {"All": 2}), ("b", {"n": 1, "Empty": Rate(None), "Rate": Rate(0.5, [0.4, 0.6]), "All": 3})]
    table = Table.of("Rate", rows)
    assert table.columns == ["Rate", "n", "Rate", "95% CI", "All"]
    assert table.rows == [["a", None, None, None, 2], ["b", 1, 0.5, [0.4, 0.6], 3]]
