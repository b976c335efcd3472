"""Runs the Python examples of the README and the manual, and checks the results that they show."""

import ast
import doctest
import re

from support import ROOT

MANUAL = ROOT / "docs/python.md"


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)


def test_the_readme_example(capsys):
    """A comment after an expression is its value, or what it prints; " -- " starts a remark."""
    source = blocks(ROOT / "README.md", "python")[0]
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


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(blocks(MANUAL, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, MANUAL.name, str(MANUAL), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 30
    assert result.failed == 0
