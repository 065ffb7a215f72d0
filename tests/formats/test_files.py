import pytest
from hypothesis import given
from hypothesis import strategies as st

from knapp import HOUSE_LAYOUT, KnappError
from knapp.formats.files import read_layout, read_sheet
from knapp.formats.text import decode_text
from tests.support.games import sheet, sheets
from tests.support.programs import knapp

SHEET = sheet("9 4 10 9 10  10 3 . 3 11  5 4 3 4 12  . 5 4 12 11  4 6 12 11 .")
PLAIN = "9,4,10,9,10\n10,3,,3,11\n5,4,3,4,12\n,5,4,12,11\n4,6,12,11,\n"
DOTTED = "9 4 10 9 10\n10 3 . 3 11\n5 4 3 4 12\n- 5 4 12 11\n4 6 12 11 .\n"


def each_line(text, form):
    return "".join(form.format(line, n) + "\n" for n, line in enumerate(text.splitlines(), 1))


FORMS = {
    "spaces": DOTTED,
    "semicolons and decimal commas": PLAIN.replace(",", ";").replace("9", "9,0"),
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", "|"),
    "quotes": each_line(PLAIN.replace(",", '","'), '"{}"'),
    "floats": PLAIN.replace("9", "9.0").replace("12", "1.2E+01"),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "a title and a footer": f"Partida de Añá, 25.12.2026\n\n{PLAIN}Total,71,,,\n",
    "a title with a number": f"Game 3\n{DOTTED}",
    "Excel's separator line": "sep=;\r\n" + PLAIN.replace(",", ";"),
    "labels": ",A,B,C,D,E\n" + each_line(PLAIN, "{1},{0}"),
    "labels between spaces": "  A B C D E\n" + each_line(DOTTED, "{1} {0}"),
    "labels in words": "x,Col A,Col B,Col C,Col D,Col E\n" + each_line(PLAIN, "Row {1},{0}"),
    "labels on the right": each_line(PLAIN, "{0},{1}"),
    "numbered columns": f"1,2,3,4,5\n{PLAIN}",
    "a column of notes": "a,b,c,d,e,notes\n" + each_line(PLAIN, "{},fine"),
    "columns backwards": "E D C B A\n"
    + "\n".join(" ".join(r.split()[::-1]) for r in DOTTED.splitlines()),
    "empty rows and columns": each_line(PLAIN, ",,,,,,\n,{},"),
    "a whole spreadsheet": each_line(PLAIN + ",,,,\n" * 995, "{}" + "," * 21),
    "Markdown": "# Ana\n|   | A | B | C | D | E |\n|---|--:|--:|--:|--:|--:|\n"
    + each_line(PLAIN.replace(",", " | "), "| **{1}** | {0} |"),
    "Markdown without labels": each_line(PLAIN.replace(",", "|"), "|{}|"),
    "a long rule": f"{'=' * 2000}\n{DOTTED}",
    "a title in brackets": f"[Ana]\n{DOTTED}",
    "a position": f'{{"sheet": {SHEET.rows}}}'.replace("None", "null").replace("9", "9.0"),
    "JSON": str(SHEET.rows).replace("None", "null"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_as_people_save_it(form):
    assert read_sheet(FORMS[form].encode()) == SHEET


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["Añá’s game", "Jürgen", "ÑoÑo", "ÉÈÊËÉÈÊË", "“Zoë”", "€€€"])
def test_encodings(encoding, title):
    for grid in (PLAIN, "RBKYG\n" * 5, "–;–;7;—;–\n" * 5, ". . . . .\n" * 5):
        assert decode_text(f"{title}\r\n{grid}".encode(encoding)) == f"{title}\r\n{grid}"
        assert decode_text(grid.encode(encoding)) == grid
    assert read_sheet(f"Game of {title}\r\n{PLAIN}".encode(encoding)) == SHEET


def test_utf_16_needs_its_mark():
    for encoding in ("utf-16-le", "utf-16-be"):
        assert read_sheet(f"\ufeff{PLAIN}".encode(encoding)) == SHEET
        with pytest.raises(KnappError, match="byte order mark"):
            read_sheet(PLAIN.encode(encoding))


@given(sheets, st.sampled_from(",;\t|"), st.sampled_from(["", ".", "-"]))
def test_any_sheet_comes_back(any_sheet, separator, free):
    text = "\n".join(separator.join(str(n or free) for n in row) for row in any_sheet.rows)
    assert read_sheet(text.encode()) == any_sheet


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("5,4,3", "5,13,3"), "B3: 13 is not a sum of two dice"),
        (PLAIN.replace("5,4,3", "5,4.5,3"), "B3: '4.5' is not"),
        (PLAIN.replace("5,4,3", "5,4.000,3"), "B3: '4.000' is not"),
        (",four,,,\n" + ",,,,\n" * 4, "B1: 'four' is not"),
        (DOTTED.replace("5 4 3 4 12", "5 4 3 4"), "row 3 has 4 cells"),
        (DOTTED.replace("5 4 3 4 12", "5 4 3 4 12 7"), "row 3 has 6 cells"),
        (DOTTED + "7 7 7 7 7", "this has 6"),
        ("A,B,C,D\n" + "6,7,8,9\n" * 5, "five columns, but this has 4"),
        ("", "this has 0"),
        ("NA,NA,NA,7,8\n" + "6,7,8,9,10\n" * 4 + ",,,,\n", "A1: 'NA' is not"),
        ("--\t--\t--\t--\t--\n" + "6\t7\t8\t9\t10\n" * 4 + "\t\t\t\t\n", "A1: '--' is not"),
        (",,,,\n7,,,,\n" + ",,,,\n" * 4, "cannot tell which empty rows"),
        (",7,,,,\n" * 5, "cannot tell which empty columns"),
        (",,,,\n" * 6, "cannot tell which empty rows"),
        (",,,,,,\n" * 5, "cannot tell which empty columns"),
        pytest.param(",,,,\n" * 199_000, "over 50,000 cells", id="1 MB of empty rows"),
        pytest.param("\t\t\t\t\n" * 199_000, "over 50,000 cells", id="1 MB of tabs"),
        pytest.param("7 " * 499_000, "over 50,000 cells", id="1 MB in one row"),
        ("PK\x03\x04", "save it as CSV"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_place(text, cause):
    with pytest.raises(KnappError, match=cause):
        read_sheet(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        str(HOUSE_LAYOUT),
        "My pad\nrbkyg\nkygrb\ngrbky\nbkygr\nygrbk",
        str(list(HOUSE_LAYOUT.rows)).replace("'", '"'),
        ";A;B;C;D;E\n1;ROT;Blau;schwarz;gelb;Grün\n2;negra;amarillo;verde;rojo;azul\n"
        "3;green;red;blue;black;yellow\n4;b;k;y;g;r\n5;Y;G;R;B;K",
    ],
)
def test_layouts_take_letters_and_names(text):
    assert read_layout(text.encode("cp1252")) == HOUSE_LAYOUT


@pytest.mark.parametrize(
    ("wrong", "cause"), [("pink", "E1: 'pink' is not a colour"), ("R", "red has 6 and green has 4")]
)
def test_a_wrong_layout(wrong, cause):
    with pytest.raises(KnappError, match=cause):
        read_layout(str(HOUSE_LAYOUT).replace("G", wrong, 1).encode())


def test_an_accent_may_be_a_sign_of_its_own_as_macos_writes_it():
    assert read_layout(str(HOUSE_LAYOUT).replace("G", "gru\u0308n").encode()) == HOUSE_LAYOUT


@pytest.mark.parametrize(
    "title",
    ["-" * 990_000 + " Ana", "Ana" + "\u0301" * 249_000 + "\u0316" * 249_000],
    ids=["almost a rule", "accents out of order"],
)
def test_a_title_that_a_quadratic_reader_would_not_finish(title):
    assert '"total"' in knapp("score", "-", "--json", stdin=f"{title}\n{DOTTED}").stdout
