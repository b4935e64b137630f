import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.errors import MemjudgeError
from memjudge.files.log import Log


def values(log):
    return [value for _, value in log.read()]


@given(st.lists(st.dictionaries(st.text(max_size=3), st.text()), max_size=4), st.data(), st.booleans())
def test_a_log_cut_anywhere_keeps_its_whole_lines_and_goes_on(tmp_path_factory, written, data, shared):
    log = Log(tmp_path_factory.getbasetemp() / "cut.jsonl", shared)
    log.replace(written)
    whole = log.path.read_bytes()
    size = data.draw(st.integers(0, len(whole)))
    log.path.write_bytes(whole[:size])
    kept = written[: whole[: size + 1].count(b"\n")]
    assert values(log) == kept
    log.append({"next": 1}, {"last": 2})
    assert values(log) == [*kept, {"next": 1}, {"last": 2}]


def test_a_log_starts_empty_and_numbers_its_lines(tmp_path):
    log = Log(tmp_path / "new/log.jsonl")
    assert values(log) == []
    log.append({"a": 1})
    log.append({"b": 2})
    assert list(log.read()) == [(1, {"a": 1}), (2, {"b": 2})]


def test_zero_bytes_that_a_crash_left_count_as_a_torn_line(tmp_path, caplog):
    log = Log(tmp_path / "log.jsonl")
    log.path.write_bytes(b'{"a": 1}\n\0\0\0')
    assert values(log) == [{"a": 1}] and "cut short" in caplog.text
    log.append({"b": 2})
    assert log.path.read_bytes() == b'{"a": 1}\n{"b": 2}\n'


@pytest.mark.parametrize("damage", [b'{"b\n{"c": 3}\n', b'{"b\n{"c', b'{"b\n', b"a note"])
def test_other_damage_is_named_by_its_line_unless_the_log_is_shared(tmp_path, damage):
    path = tmp_path / "log.jsonl"
    path.write_bytes(b'{"a": 1}\n' + damage)
    with pytest.raises(MemjudgeError, match=r"log\.jsonl:2: "):
        values(Log(path))
    assert values(Log(path, shared=True))[0] == {"a": 1}
