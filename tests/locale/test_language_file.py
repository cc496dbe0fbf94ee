import pytest

from mia_edu.locale import Words, _own_entry
from mia_edu.locale.language_file import BUILT_IN, read_language

HEAD = 'name = "Català"\nfallback = "es"\n'
GOOD = 'common.card.wild = "L\'as comodí"\n'


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "ca.toml").write_bytes(text.encode(encoding))
        return read_language(tmp_path / "ca.toml", _own_entry)

    return read_text


def causes(language):
    return [fault.cause for fault in language.faults]


def told(fault):
    return [Words(lang)(f"languages.{fault.cause}", **fault.values) for lang in BUILT_IN]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_file_is_read_however_notepad_saved_it(read, encoding):
    language = read((HEAD + GOOD).replace("\n", "\r\n"), encoding)
    assert (language.name, language.fallback, language.faults) == ("Català", "es", [])
    assert language.texts == {"common.card.wild": "L'as comodí"}


def test_keys_may_be_dotted_quoted_or_under_a_heading_and_texts_may_be_empty(read):
    entries = 'common.and = "i"\n"common.or" = "o"\ncommon.cards = ""\n[common.card]\nwild = "C"'
    language = read(HEAD + entries)
    assert language.faults == []
    assert language.texts == {"common.and": "i", "common.or": "o", "common.card.wild": "C"}


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("common.nothing", '"x"', "unknown"),
        ("nothing.at_all", '"x"', "unknown"),
        ("common.labels", '"x"', "unknown"),
        ("common.and.es", '"i"', "unknown"),
        ("common.and.es.x", '"i"', "unknown"),
        ("nom", '"x"', "unknown"),
        ("common.and", "3", "type"),
        ("common.points", '["a", "b", "c"]', "type"),
        ("common.points", '["{n} punt"]', "type"),
        ("common.points", '["{n} punt", 2]', "type"),
        ("common.and", '["i", "i"]', "no_plural"),
        ("common.and", '"a\\b"', "unprintable"),
        ("common.and", '"{n}"', "no_blanks"),
        ("common.card.sum", '"{value"', "braces"),
        ("common.card.sum", '"{valor}"', "other_blank"),
        ("common.card.sum", '"{value} {}"', "other_blank"),
        ("common.card.sum", '"{value.real}"', "other_blank"),
        ("common.card.sum", '"{value[0]}"', "other_blank"),
        ("common.card.sum", '"{value:q}"', "other_blank"),
        ("common.card.sum", '"{value!r}"', "other_blank"),
        ("common.card.sum", '"una suma"', "missing_blank"),
        ("reports.separator", '"; "', "separator"),
        ("reports.months", '"gen febr"', "months"),
        ("reports.sheets.children", '"Nens/es"', "sheet"),
    ],
)
def test_a_wrong_entry_alone_is_left_out_and_named(read, key, text, cause):
    language = read(f"{HEAD}{key} = {text}\n{GOOD}")
    assert (causes(language), list(language.texts)) == ([cause], ["common.card.wild"])
    assert all(key in message for message in told(language.faults[0]))


@pytest.mark.parametrize(
    "line",
    ['common.and = "i', "common.and = “i”", 'common.points = ["a",', 'common.and = """i', GOOD],
)
def test_what_comes_before_a_line_that_cannot_be_read_is_kept(read, line):
    language = read(f'{HEAD}{GOOD}{line}\ncommon.or = "o"\n')
    assert (causes(language), language.fallback) == (["syntax"], "es")
    assert list(language.texts) == ["common.card.wild"]
    assert all(" 4 " in message and line.strip() in message for message in told(language.faults[0]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ["name", "fallback"]),
        ('name = 3\nfallback = "fr"', ["name", "fallback"]),
        ("PK\3\4\0\0", ["not_text"]),
    ],
)
def test_a_file_with_nothing_of_use_is_english_under_its_code(read, text, expected):
    language = read(text)
    assert (language.name, language.fallback, causes(language)) == ("ca", "en", expected)
    assert all(len(set(told(fault))) == 2 for fault in language.faults)


def test_a_file_that_cannot_be_opened_is_a_fault(tmp_path):
    assert causes(read_language(tmp_path, _own_entry)) == ["cannot_read"]
