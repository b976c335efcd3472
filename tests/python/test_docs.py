"""Runs the Python and pip examples of the README and the manual, and checks what they show."""

import ast
import doctest
import os
import re
import shutil
import subprocess

import pytest

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language, containing=""):
    found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [block for block in found if containing in block]


def each_page_with(language, containing=""):
    pages = [page for page in PAGES if blocks(page, language, containing)]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture
def scratch_folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@each_page_with("python")
def test_scripts(page, scratch_folder, capsys):
    """A comment after an expression is its value, or what it prints; " -- " starts a remark."""
    source = "\n".join(blocks(page, "python"))
    names, checked = {}, 0
    for statement in ast.parse(source).body:
        code = ast.unparse(statement)
        comment = source.splitlines()[statement.end_lineno - 1].partition("  # ")[2]
        if not (comment and isinstance(statement, ast.Expr)):
            exec(code, names)
            continue
        capsys.readouterr()
        value = eval(code, names)
        shown = capsys.readouterr().out.strip() or repr(value)
        expected = comment.partition(" -- ")[0].strip()
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(expected, shown, flags), (code, shown)
        checked += 1
    assert checked


@each_page_with("pycon")
def test_transcripts(page, scratch_folder):
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted == source.count(">>> ")
    assert result.failed == 0


@each_page_with("sh", containing="pip ")
def test_pip_commands(page, tmp_path):
    """These need a package index, so they run here and not in tests/full/test_docs.sh."""
    unwanted = shutil.ignore_patterns(".*", "build", "*.egg-info", "*.so", "__pycache__")
    tree = shutil.copytree(ROOT, tmp_path / "tree", ignore=unwanted)
    commands = "".join(blocks(page, "sh", "pip ")).replace("\\\n", "").splitlines()
    script = "".join(f"{{ {command}\n}} || exit\n" for command in commands if command)
    environment = os.environ | {"CFLAGS": "-O0", "PYTHONPATH": ""}
    subprocess.run(["sh", "-c", script], cwd=tree, env=environment, check=True)
