"""Copies Python files with a construct planted in place of names, to try every position of the grammar.

Usage: salt.py SOURCE_FOLDER TARGET_FOLDER
"""

import ast
import pathlib
import random
import sys
import warnings

PLANTS = ["print(x)", "(lambda a=[]: a)", "__import__('a.b')", "f'{print(x)!r:>{print(y)}}'", "x.print(y)"]


class Salt(ast.NodeTransformer):
    def visit_Name(self, node):
        if isinstance(node.ctx, ast.Load) and random.random() < 0.5:
            return ast.parse(random.choice(PLANTS), mode="eval").body
        return node

    def visit_match_case(self, node):
        pattern = node.pattern
        node.pattern = ast.MatchAs()
        self.generic_visit(node).pattern = pattern
        return node


warnings.simplefilter("ignore")
random.seed(1)
source, target = map(pathlib.Path, sys.argv[1:])
target.mkdir(parents=True, exist_ok=True)
for number, path in enumerate(sorted(source.rglob("*.py"))):
    try:
        salted = ast.unparse(Salt().visit(ast.parse(path.read_bytes()))).encode()
    except (SyntaxError, ValueError, RecursionError):
        continue
    (target / f"{number}_{path.name}").write_bytes(salted)
