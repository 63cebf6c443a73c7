"""Prints, one JSON line per file, the facts that CPython's own parser finds.

The definitions are those of docs/python.md. A file that CPython refuses has `null`.
"""

import ast
import importlib.util
import json
import sys
import warnings

from sources import sources_in

MUTABLE_DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORT_MODULE = {"import_module", "importlib.import_module"}
DUNDER_IMPORT = {"__import__", "builtins.__import__", "importlib.__import__"}


def dotted(node):
    parts = []
    while isinstance(node, ast.Attribute):
        parts.insert(0, node.attr)
        node = node.value
    return ".".join([node.id, *parts]) if isinstance(node, ast.Name) else ""


def builtin(node):
    return dotted(node).removeprefix("builtins.")


def string(node):
    if isinstance(node, ast.JoinedStr) and all(isinstance(part, ast.Constant) for part in node.values):
        return "".join(part.value for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def is_broad(node):
    if isinstance(node, ast.Tuple):
        return any(map(is_broad, node.elts))
    return builtin(node) in ("Exception", "BaseException")


def is_mutable(node):
    if isinstance(node, ast.Call):
        return builtin(node.func) in ("list", "dict", "set", "bytearray")
    return isinstance(node, MUTABLE_DISPLAYS)


def running(node):
    """The nodes below one that run with it: none in the body of a function."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, FUNCTIONS):
            yield child
            yield from running(child)


def constructs_of(node):
    if isinstance(node, ast.ExceptHandler) and (node.type is None or is_broad(node.type)):
        if not any(isinstance(each, ast.Raise) for each in running(node)):
            yield "swallowed-exception", node
    if isinstance(node, ast.ImportFrom) and node.level:
        yield "relative-import", node
    if isinstance(node, FUNCTIONS):
        yield from (("deferred-import", it) for it in running(node) if isinstance(it, (ast.Import, ast.ImportFrom)))
    if isinstance(node, ast.ExceptHandler) and node.type is None:
        yield "bare-except", node
    elif isinstance(node, ast.ExceptHandler) and is_broad(node.type):
        yield "broad-except", node
    elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        yield "wildcard-import", node
    elif isinstance(node, ast.arguments):
        yield from (("mutable-default-arg", each) for each in node.defaults + node.kw_defaults if is_mutable(each))
    elif isinstance(node, ast.Global):
        yield "global-statement", node
    elif isinstance(node, ast.Assert):
        yield "assert-statement", node
    elif isinstance(node, ast.Call) and dotted(node.func) == "print":
        yield "print-call", node


def dynamic_names(call, aliases):
    head, dot, rest = dotted(call.func).partition(".")
    callee = aliases.get(head, head) + dot + rest

    def argument(position, keyword):
        named = [each.value for each in call.keywords if each.arg == keyword]
        return next(iter(call.args[position:] + named), None)

    name = string(argument(0, "name"))
    if name is None or any(letter.isspace() or letter in "/\\" for letter in name):
        return []
    if callee in IMPORT_MODULE and name:
        package = argument(1, "package")
        if not name.startswith(".") or dotted(package) in ("__package__", "__name__", "__spec__.parent"):
            return [name]
        try:
            return [importlib.util.resolve_name(name, string(package))]
        except ImportError:
            return []
    if callee in DUNDER_IMPORT and not name.startswith("."):
        level = getattr(argument(4, "level") or ast.Constant(0), "value", None)
        if type(level) is not int or not (level or name):
            return []
        module = "." * level + name
        members = map(string, getattr(argument(3, "fromlist"), "elts", []))
        return [f"{module}:{member}" for member in members if member and member != "*"] or [module]
    return []


def imported_names(node, aliases):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        module = "." * node.level + (node.module or "")
        return [module if alias.name == "*" else f"{module}:{alias.name}" for alias in node.names]
    return dynamic_names(node, aliases) if isinstance(node, ast.Call) else []


def facts_of(data):
    tree = ast.parse(data)
    lines = importlib.util.decode_source(data).split("\n")
    nodes = list(ast.walk(tree))
    aliases = {}
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = f"{'.' * node.level}{node.module or ''}." if isinstance(node, ast.ImportFrom) else ""
            aliases |= {alias.asname: prefix + alias.name for alias in node.names if alias.asname}
    flags = {"TYPE_CHECKING"} | {alias for alias, name in aliases.items() if name.endswith(".TYPE_CHECKING")}
    importers = {a: n for a, n in aliases.items() if n in {"importlib", "builtins"} | IMPORT_MODULE | DUNDER_IMPORT}

    def is_flag(node):
        return dotted(node) in flags or dotted(node).endswith(".TYPE_CHECKING")

    def needs_flag(node):
        is_and = isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And)
        return any(map(needs_flag, node.values)) if is_and else is_flag(node)

    def place(node):
        before = lines[node.lineno - 1].encode()[: node.col_offset].decode()
        return f"{node.lineno}:{len(before.encode('utf-16-le')) // 2 + 1}"

    for node in nodes:
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and is_flag(node.value):
            flags.add(dotted(node.targets[0] if isinstance(node, ast.Assign) else node.target))
    guards = [node for node in nodes if isinstance(node, ast.If) and needs_flag(node.test)]
    type_only = {inner for guard in guards for statement in guard.body for inner in ast.walk(statement)}
    for node in nodes:
        yield from (f"{place(at)} {name}" for name, at in constructs_of(node))
        if names := imported_names(node, importers):
            yield f"{place(node)} {'type-import' if node in type_only else 'import'} {' '.join(names)}"


def main():
    warnings.simplefilter("ignore")
    for path, data in sources_in(sys.argv[1:]):
        try:
            facts = list(facts_of(data))
        except (SyntaxError, UnicodeDecodeError):
            facts = None
        print(json.dumps({"path": path, "facts": facts}))


main()
