"""The paired differences between two runs, for a terminal."""

from typing import Any

from memjudge.reporting.captions import name_data, name_judge, name_method
from memjudge.reporting.score_tables import RATE_NAMES, headings_in_use, slice_name
from memjudge.tables import Cell, Table, as_text, count, wrap

_COUNTS = {
    "too_long": "too long for the model, counted as wrong",
    "unparsed": "with no clear verdict, counted as wrong",
    "altered": "sent without a setting that the server refuses",
}


def format_comparison(comparison: dict[str, Any]) -> str:
    lines = [
        f"{place}: {name_judge(run)} ({name_method(run)}) on {name_data(run)}"
        for place, run in zip(("First", "Second"), comparison["runs"], strict=True)
    ]
    lines.append(f"Paired: {count(comparison['pairs'], 'pair')} in {count(comparison['groups'], 'group')}.")
    if any(comparison["left_out"]):
        lines.append(
            "Left out, for want of a finished match in the other run: {:,} of the first and {:,} of the "
            "second.".format(*comparison["left_out"])
        )
    for key, words in _COUNTS.items():
        if any(comparison[key]):
            counts = "{:,} of the first and {:,} of the second".format(*comparison[key])
            lines.append(f"Presentations {words}: {counts}.")
    main, scope = comparison, ""
    if comparison["seen_pairs"]:
        lines.append(f"{comparison['seen_pairs']:,} of them share a group with a judge's training data.")
        if comparison["unseen"]["pairs"]:
            main, scope = comparison["unseen"], ", unseen"

    def table(label: str, gaps: dict[str, Any]) -> str:
        rows: list[list[Cell]] = [
            [name, found["pairs"][0], *found["rates"], found["difference"], found["interval"]]
            for name, found in gaps.items()
            if found
        ]
        return as_text(Table([label, "Pairs", "First", "Second", "Difference", "95% CI"], rows))

    rates = {name + scope: main[key] for key, name in RATE_NAMES.items()}
    tables = [table("Figure", rates | ({"Accuracy, in full": comparison["accuracy"]} if scope else {}))]
    for heading in headings_in_use(main):
        if len(main[heading]) > 1:
            slices = {name: part["accuracy"] for name, part in main[heading].items()}
            tables.append(table(f"Accuracy by {slice_name(heading)}{scope}", slices))
    footer = "Differences are second minus first, in points. Intervals are paired by group."
    return "\n\n".join(["\n".join(map(wrap, lines)), *tables, footer])
