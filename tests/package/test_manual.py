import re


def test_the_manual_lists_exactly_the_codes_that_the_engine_reports(source_dir):
    in_source = set()
    for path in (source_dir / "engine" / "src").rglob("*.[ch]pp"):
        in_source |= set(re.findall(r'"([a-z]+(?:-[a-z0-9]+)+|unreadable)"', path.read_text()))
    page = source_dir / "docs" / "reference" / "problems.md"
    rows = re.findall(r"^\| (`.*?`) \|", page.read_text(), re.MULTILINE)
    # The one word of that shape which is no code is Tiled's name for a drawing order.
    assert set(re.findall(r"`(.*?)`", " ".join(rows))) == in_source - {"right-down"}


def test_every_link_of_the_installed_manual_leads_to_a_file(prefix):
    pages = list((prefix / "share" / "doc" / "tile2d").rglob("*.md"))
    assert len(pages) > 20
    for page in pages:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_link_to_a_heading_finds_it(source_dir):
    for page in [source_dir / "README.md", *(source_dir / "docs").rglob("*.md")]:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text()):
            text = (page.parent / target if target else page).read_text()
            headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {target}#{anchor}"


def test_the_readme_lists_every_page(source_dir):
    pages = {page.relative_to(source_dir).as_posix() for page in (source_dir / "docs").rglob("*.md")}
    assert pages <= set(re.findall(r"\]\(([^)#]+)", (source_dir / "README.md").read_text()))
