"""usage: links.py FOLDER   Follows each link between the Markdown files in and below FOLDER."""
import pathlib
import re
import sys


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", prose(page), re.M)}


root = pathlib.Path(sys.argv[1]).resolve()
links = [(page, link) for page in root.rglob("*.md")
         for link in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`.*?`", "", prose(page)))]
dead = []
for page, link in links:
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    if not (target.is_relative_to(root) and target.exists()
            and (not anchor or anchor in anchors(target))):
        dead.append(f"{page.name}: {link}")
sys.exit("\n".join(dead) if dead or not links else 0)
