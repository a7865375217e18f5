import pytest

from blockplay.base.errors import BadFile
from blockplay.course.report.class_list import class_list_from
from support.zips import zipped

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
STRINGS = (
    "<si><t>Name</t></si><si><t>ID</t></si><si><r><t>Zoé </t></r><r><t>Li</t></r><rPh><t>ri</t></rPh></si>"
)
HEADER = '<row><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>'
ZOE = '<row><c r="A3"><v>1.5</v></c><c r="B3" t="s"><v>2</v></c><c r="D3" s="1"><v>42</v></c></row>'
BEN = '<row><c/><c t="inlineStr"><is><t>Ben</t></is></c><c/><c><v>1.2345678E7</v></c></row>'
SUMMARY = '<row><c t="str"><v>This document was exported from Numbers.</v></c></row>'


def xlsx(*sheets, hidden=None):
    numbers = range(len(sheets))
    tabs = (f'<sheet r:id="r{at}" state="{"hidden" if at == hidden else "visible"}"/>' for at in numbers)
    links = (f'<Relationship Id="r{at}" Target="worksheets/{at}.xml"/>' for at in numbers)
    parts = {
        "[Content_Types].xml": "",
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="r"><sheets>{"".join(tabs)}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(links)}</Relationships>",
        "xl/sharedStrings.xml": f"<sst {MAIN}>{STRINGS}</sst>",
        "xl/styles.xml": f'<styleSheet {MAIN}><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>'
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    }
    for at, rows in enumerate(sheets):
        parts[f"xl/worksheets/{at}.xml"] = f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"
    return zipped({name: text.encode() for name, text in parts.items()})


def test_an_xlsx_gives_its_one_visible_list_as_it_shows():
    book = xlsx(SUMMARY, HEADER + BEN, HEADER + ZOE + BEN, hidden=1)
    assert class_list_from(book, "7b") == (("ID",), (("Zoé Li", ("00042",)), ("Ben", ("12345678",))))


def test_an_ods_repeats_its_cells_and_leaves_out_its_comments():
    def cell(text, times=1):
        return f'<t:table-cell t:number-columns-repeated="{times}">{text}</t:table-cell>'

    rows = [
        cell("", 2) + cell("<p>Name</p>") + cell("<p>ID</p>") + cell("", 10**9),
        cell("<p>x</p>", 2)
        + cell("<annotation><p>Late</p></annotation><p>Zoé<s/>Li</p>")
        + cell("<p>07</p>"),
    ]
    content = (
        '<document xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><spreadsheet><t:table>'
        f"<t:table-row>{'</t:table-row><t:table-row>'.join(rows)}</t:table-row></t:table></spreadsheet></document>"
    )
    book = zipped({"mimetype": b"", "content.xml": content.encode()})
    assert class_list_from(book, "7b") == (("ID",), (("Zoé Li", ("07",)),))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (xlsx(HEADER + ZOE, HEADER + BEN), "2 sheets have a list"),
        (xlsx(HEADER + ZOE)[:-30], "damaged"),
        (xlsx("<row>"), "damaged"),
        (xlsx('<row><c t="s"><v>9</v></c></row>'), "damaged"),
        (zipped({"content.xml": b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (xlsx(" " * 10_000_000), "limit of 10 MB"),
        (zipped({"Index/Document.iwa": b"numbers"}), "Export the list as CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_cannot_be_used_is_refused_with_its_cause(content, reason):
    with pytest.raises(BadFile, match=f"^7b: .*{reason}"):
        class_list_from(content, "7b")
