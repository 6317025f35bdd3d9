"""Uses the reference as a reader would, and leaves screenshots in its folder.

usage: page.py FOLDER OPTION..., with the options that `lanes docs` had
"""
import pathlib
import shutil
import sys
import tempfile

import searches
from browser import Browser
from Support.seeds import seeded

SITE = pathlib.Path(sys.argv[1]).resolve()
SHIFT = 8
LOADED = "document.getElementById('status')?.textContent.match(/famil|No intr|cannot/)"


def visit(page, fields="", site=SITE):
    page.visit((site / "index.html").as_uri() + fields)
    page.until(LOADED)


def texts(page, selector):
    return page.value(f"[...document.querySelectorAll({selector!r})].map(e => e.textContent)")


def names(page):
    return texts(page, ".row .name")


def opened(page):
    page.until("document.querySelector('.row[open] .prototype')")
    return "\n".join(texts(page, ".row[open] .body"))


def choose(page, control, value):
    page.value(f"{control}.value = {value!r}; {control}.dispatchEvent(new Event('change'))")


def search_for(page, words):
    page.value(f"search.value = {words!r}; search.dispatchEvent(new Event('input'))")


def agrees_with_the_tool(page, words, *options):
    return names(page)[:searches.ROWS] == searches.first_rows(words, *options, *sys.argv[2:])


def ranks_as_the_tool_does(page):
    visit(page)
    every = searches.read(pathlib.Path(__file__).parent / "searches.txt")
    for words, _ in seeded("page").sample(every, 25):
        search_for(page, words)
        assert agrees_with_the_tool(page, words), words


def shows_the_meaning(page):
    visit(page)
    page.type("saturating add")
    assert names(page)[0].startswith("vqaddq_")
    for part in "result[i] = saturate(a[i] + b[i])", "2147483647", "arm_neon.h", "sqadd":
        assert part in opened(page), part
    page.screenshot(SITE / "desktop.png")
    search_for(page, "satruating add")
    assert "The nearest are" in texts(page, "#status")[0] and "qadd" in "".join(names(page))


def filters_by_processor(page):
    visit(page, "#q=dot+product")
    for flag, name in ("--mcpu", "cortex-a53"), ("--mcpu", "gfx1100"), ("--march", "armv9-a+sme2"):
        choose(page, "processor", name)
        assert agrees_with_the_tool(page, "dot product", f"{flag}={name}"), name
    policies = set()
    for gpu in "gfx942", "gfx1201":
        visit(page, f"#q=raw_buffer_load_b32&processor={gpu}")
        opened(page)
        policies.add(texts(page, ".immediate")[-1])
    assert len(policies) == 2, policies


def has_addresses(page):
    visit(page, "#name=svadd_u16_z")
    assert "svuint16_t svadd_u16_z(" in opened(page)
    assert 0 < page.box(".row[open]")["top"] < 800
    page.click(".forms a[href$='=svadd_f32_m']")
    page.until("location.hash == '#name=svadd_f32_m'")
    page.until("document.querySelector('.prototype').textContent.includes('svadd_f32_m')")
    visit(page, "#name=nonsense")
    assert "has no “nonsense”" in texts(page, "#status")[0]


def goes_back(page):
    visit(page)
    page.type("popcount")
    first = names(page)
    page.click(".row:nth-child(2) summary")
    page.until(f"location.hash == '#q=popcount&name={first[1]}'")
    page.press("/")
    page.type("zip")
    assert names(page) != first
    page.value("history.back()")
    page.until("search.value == 'popcount' && location.hash.includes('name=')")
    page.value("history.back()")
    page.until("location.hash == '#q=popcount'")
    assert names(page) == first


def follows_the_keyboard(page):
    visit(page, "#q=add")
    for key in "ArrowDown", "ArrowDown", "Enter":
        page.press(key)
    assert page.value("results.children[1].open && document.activeElement.tagName == 'SUMMARY'")
    page.value("more.focus()")
    page.press("Enter")
    assert page.value("document.activeElement == results.children[100].firstChild")
    for _ in range(30):
        page.press("Tab", SHIFT)
        assert page.box(":focus")["top"] >= page.box("header")["bottom"]
    assert page.value("scrollY") > 0
    page.press("/")
    page.type("st")
    assert page.value("[search.value, scrollY]") == ["st", 0]


def folds_overloads(page):
    visit(page, "#q=clamp&library=opencl")
    assert opened(page).startswith("float clamp(float x")
    assert page.value("document.querySelector('.overloads').length") > 100
    assert page.box(".row[open]")["height"] < 400


def fits_a_phone(page):
    page.resize(390, 800)
    for shot, fields in (("gpu", "#q=image_sample_c_cd_cl_o_2darray"), ("opencl", "#q=prefix+sum"),
                         ("arm", "#q=int8+dot+product")):
        visit(page, fields)
        opened(page)
        assert page.value("document.documentElement.scrollWidth") <= 390
        assert page.value("[...results.querySelectorAll('.title')].every(e=>e.offsetHeight < 70)")
        page.screenshot(SITE / f"phone-{shot}.png")
    page.resize(1200, 800)


def survives_loading(page):
    with tempfile.TemporaryDirectory() as folder:
        site = pathlib.Path(shutil.copytree(SITE, f"{folder}/a site"))
        (site / "library-neon.js").unlink()
        visit(page, "#q=vaddq_s32", site)
        page.until("document.querySelector('.body .error')?.textContent.includes('library-neon')")
        # The data is held back until the words have been typed.
        script = site / "reference.js"
        script.write_text(script.read_text().replace(
            "await lanes.open()", "await new Promise(go => window.go = go).then(lanes.open)"))
        page.visit((site / "index.html").as_uri())
        page.until("window.go && document.activeElement.id == 'search'")
        page.type("popcount")
        page.value("go()")
        page.until(LOADED)
        assert page.value("search.value") == "popcount" and "cnt" in "".join(names(page)[:3])
        shutil.copy(SITE / "reference.js", script)
        (site / "intrinsics.js").unlink()
        visit(page, "", site)
        assert "intrinsics.js is missing" in texts(page, "#status.error")[0]


def keeps_text_as_text(page):
    visit(page, "#q=rbit&library=mixed")
    assert texts(page, ".summary")[0].startswith('Reverse <b>bits</b> & "</script>')
    assert "unsigned int mirror(unsigned int a)" in opened(page)
    assert "owned" not in page.value("document.title")


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, Browser(profile) as tab:
    tab.resize(1200, 800)
    for check in (shows_the_meaning, fits_a_phone, ranks_as_the_tool_does, filters_by_processor,
                  has_addresses, goes_back, follows_the_keyboard, folds_overloads,
                  survives_loading, keeps_text_as_text):
        check(tab)
        assert not tab.errors, tab.errors
