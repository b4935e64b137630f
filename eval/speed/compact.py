"""The tokens that the compact view saves on each setting, and the time that making it takes.

python eval/speed/compact.py --data memrewardbench
python eval/speed/compact.py                          # on synthetic pairs of 128K tokens
"""

import sys
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import now, run, script_parser

from memjudge import Pair, load_pairs
from memjudge.data.synthetic import build_pairs
from memjudge.models.config import load_tokenizer
from memjudge.models.forward import pack
from memjudge.models.tokens import ChatEncoder
from memjudge.pairs import SETTINGS
from memjudge.prompt.builtin import PROMPTS
from memjudge.tables import Cell, Table, as_markdown
from memjudge.training.own_options import DEFAULT_MODEL

PLAIN = PROMPTS["default"]
COMPACT = replace(PLAIN, compact=True)


def measure(pair: Pair, encoder: ChatEncoder) -> tuple[int, int, int, float]:
    """The tokens of a plain prompt, of a compact one, and of both compact orders in one pass; and seconds."""
    started = now()
    chats = [COMPACT.chat(twin.unlabelled) for twin in pair.twins()]
    seconds = now() - started
    plain, *orders = map(encoder.chat_ids, [PLAIN.chat(pair.twins()[0].unlabelled), *chats])
    return len(plain), len(orders[0]), len(pack(orders).input_ids), seconds


def main() -> None:
    parser = script_parser(__doc__)
    parser.add_argument("--data")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="whose tokenizer counts")
    args = parser.parse_args()

    pairs = load_pairs(args.data) if args.data else build_pairs(pairs=len(SETTINGS), length=128_000)
    encoder, setting_of = ChatEncoder(load_tokenizer(args.model)), attrgetter("setting")
    rows: list[list[Cell]] = []
    for setting, own in groupby(sorted(pairs, key=setting_of), setting_of):
        plain, compact, both, seconds = zip(*(measure(pair, encoder) for pair in own), strict=True)
        means = [sum(tokens) // len(tokens) for tokens in (plain, compact, both)]
        least = min(before / after for before, after in zip(plain, compact, strict=True))
        rows.append([setting, len(plain), *means, f"{least:.2f}", f"{max(seconds):.2f}"])
    columns = ["Setting", "Pairs", "Plain", "Compact", "Both orders"]
    columns += ["Times fewer, at least", "Seconds, at most"]
    print(as_markdown([Table(columns, rows)]))


if __name__ == "__main__":
    run(main)
