"""Prints, one JSON line per file, what CPython's `ast` and `symtable` say of its names.

A marker is planted beside each name, so that CPython says in which scope the name is read, and which scope owns it.
`symtable` knows nothing of order. So where a file or a class binds a name in several ways, `origins` has them all.
"""

import ast
import builtins
import importlib.util
import json
import symtable
import sys
import warnings

from sources import sources_in

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SCOPES = (ast.Module, ast.ClassDef, *FUNCTIONS)
LOCAL = "local"
# A class whose name is all underscores mangles no names.
UNMANGLED = "_" * 9


class Marked(ast.NodeTransformer):
    """Plants the markers, and spells out what `symtable` would hide."""

    def marker(self, node):
        return ast.Name(f"_marker_{node.number}_")

    def visit_Name(self, node):
        return ast.Tuple([node, self.marker(node)]) if isinstance(node.ctx, ast.Load) else node

    def scope(self, node):
        self.generic_visit(node)
        node.body.append(ast.Expr(self.marker(node)))
        return node

    visit_Module = visit_FunctionDef = visit_AsyncFunctionDef = scope

    def visit_ClassDef(self, node):
        name, node.name = node.name, UNMANGLED
        return [self.scope(node), ast.Assign([ast.Name(name)], ast.Constant(0), lineno=0)]

    def visit_AnnAssign(self, node):
        self.generic_visit(node)
        annotation, node.annotation = node.annotation, ast.Constant(0)
        return [ast.Expr(annotation), node]

    def comprehension(self, node):
        # Any other kind is merged into the scope around it.
        self.generic_visit(node)
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        return ast.GeneratorExp(ast.Tuple([part for part in parts if part]), node.generators)

    visit_ListComp = visit_SetComp = visit_DictComp = comprehension

    def visit_Interpolation(self, node):
        node.str = None
        return self.generic_visit(node)

    def visit_ImportFrom(self, node):
        node.module = "m"
        return node

    def visit_MatchValue(self, node):
        return node

    visit_MatchClass = visit_MatchMapping = visit_MatchValue


def numbered(data):
    tree = ast.parse(data)
    tree.parent = None
    for number, node in enumerate(ast.walk(tree)):
        node.number = number
        for child in ast.iter_child_nodes(node):
            child.parent = node
    return tree


def owners(node):
    """The module, classes and functions whose bodies hold a node, from the inside out."""
    while node.parent:
        if isinstance(node.parent, SCOPES) and isinstance(node, ast.stmt):
            yield node.parent
        node = node.parent


def unwrapped(node):
    if isinstance(node, ast.IfExp):
        return unwrapped(node.body) + unwrapped(node.orelse)
    if isinstance(node, (ast.Call, ast.Subscript, ast.Starred)):
        return unwrapped(node.func if isinstance(node, ast.Call) else node.value)
    return [node] if isinstance(node, (ast.Name, ast.Attribute)) else []


def split(node):
    members = []
    while isinstance(node, ast.Attribute):
        members.insert(0, node.attr)
        last, node = node, node.value
    return (node if isinstance(node, ast.Name) else last), members


def roles_of(node):
    parent = node.parent
    if isinstance(parent, ast.Call) and parent.func is node:
        is_raised = isinstance(parent.parent, ast.Raise) and parent.parent.exc is parent
        return ["raise"] * is_raised + ["call"], [each.arg or "*" for each in parent.keywords]
    if node in getattr(parent, "decorator_list", []):
        return ["call"], []
    if isinstance(parent, ast.Raise) and parent.exc is node:
        return ["raise"], None
    while isinstance(node.parent, ast.Subscript) and node.parent.value is node:
        node = node.parent
    return ["read" if isinstance(node.ctx, ast.Load) else "assign"], None


class File:
    def __init__(self, data):
        self.nodes = list(ast.walk(numbered(data)))
        self.lines = importlib.util.decode_source(data).split("\n")
        self.top = symtable.symtable(ast.unparse(Marked().visit(numbered(data))), "file", "exec")
        self.tables, self.parents, self.imports, self.stars = {}, {}, {}, []
        self.assigned = set()
        pending = [self.top]
        for table in pending:
            for symbol in table.get_symbols():
                name = symbol.get_name()
                if name.startswith("_marker_"):
                    self.tables[name] = table
                elif symbol.is_assigned() and (table is self.top or symbol.is_declared_global()):
                    self.assigned.add(name)
            for child in table.get_children():
                self.parents[child] = table
                pending.append(child)
        for node in self.nodes:
            if isinstance(node, ast.alias):
                self.add_import(node, node.parent)

    def add_import(self, alias, statement):
        name = alias.asname or alias.name.partition(".")[0]
        if isinstance(statement, ast.Import):
            origin = f"import {alias.name if alias.asname else name} "
        elif name == "*":
            return self.stars.append("." * statement.level + (statement.module or ""))
        else:
            origin = f"import {'.' * statement.level}{statement.module or ''} {alias.name}"
        self.imports.setdefault((self.owner(self.table_of(statement), name), name), set()).add(origin)

    def table_of(self, node):
        return self.tables.get(f"_marker_{node.number}_") or self.tables[f"_marker_{next(owners(node)).number}_"]

    def binds(self, table, name):
        if name not in table.get_identifiers():
            return False
        symbol = table.lookup(name)
        is_bound = symbol.is_assigned() or symbol.is_imported() or symbol.is_parameter()
        return is_bound and not symbol.is_declared_global() and not symbol.is_nonlocal()

    def owner(self, table, name):
        # Annotations and type parameters have scopes of their own, which see the class around them.
        while table.get_type() not in ("module", "class", "function") and not self.binds(table, name):
            table = self.parents[table]
        is_free = name not in table.get_identifiers() or table.lookup(name).is_free()
        if not is_free:
            return table if self.binds(table, name) else self.top
        while table is not self.top:
            table = self.parents[table]
            if table.get_type() != "class" and self.binds(table, name):
                break
        return table

    def at_top(self, name):
        return self.imports.get((self.top, name), set()) | ({f"top {name}"} if name in self.assigned else set())

    def origins(self, node, name):
        table = self.owner(self.table_of(node), name)
        found = self.at_top(name)
        if not found or self.stars or hasattr(builtins, name):
            found = found | {f"global {name}"}
        if table is self.top:
            return sorted(found)
        own = self.imports.get((table, name), set())
        return sorted(own | found | {LOCAL}) if table.get_type() == "class" else sorted(own)

    def place(self, line, offset):
        return f"{line}:{len(self.lines[line - 1].encode()[:offset].decode().encode('utf-16-le')) // 2 + 1}"

    def reference(self, node):
        root, members = split(node)
        name = getattr(root, "id", "")
        return {"chain": ".".join([name, *members]), "origins": self.origins(root, name) if name else []}

    def use(self, node):
        root, members = split(node)
        reference = self.reference(node)
        if not members and not isinstance(node.ctx, ast.Load):
            is_augmented = isinstance(node.parent, ast.AugAssign) and reference["origins"]
            if not is_augmented and not self.is_global(node, node.id):
                return
        # Whether `+=` in a class reaches a name of the file depends on order.
        optional = not members and not isinstance(node.ctx, ast.Load) and LOCAL in reference["origins"]
        roles, keywords = roles_of(node)
        if isinstance(root, ast.Name):
            at = self.place(root.lineno, root.col_offset)
        else:
            at = self.place(root.end_lineno, root.end_col_offset - len(root.attr.encode()))
        where = {"at": at, "within": self.within(node)}
        yield {**reference, **where, "roles": roles, "keywords": keywords, "optional": optional}

    def is_global(self, node, name):
        table = self.table_of(node)
        is_own = isinstance(node.parent, ast.comprehension) or name not in table.get_identifiers()
        return table is not self.top and not is_own and table.lookup(name).is_declared_global()

    def within(self, node):
        return [each.name for each in owners(node) if each.parent][::-1]

    def uses(self):
        for node in self.nodes:
            if isinstance(node, (ast.Name, ast.Attribute)) and not isinstance(node.parent, ast.Attribute):
                yield from self.use(node)

    def members(self, node):
        table = self.tables[f"_marker_{node.number}_"]
        found = {name for name in table.get_identifiers() if self.binds(table, name) and name != "__type_params__"}
        for each in ast.walk(node):
            if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store):
                around = list(owners(each))
                is_own = around[0] is not node and next(it for it in around if isinstance(it, ast.ClassDef)) is node
                if is_own and getattr(each.value, "id", "") in ("self", "cls"):
                    found.add(each.attr)
        return sorted(found - {UNMANGLED})

    def definitions(self):
        for node in sorted((it for it in self.nodes if isinstance(it, SCOPES[1:])), key=lambda it: it.lineno):
            references = lambda nodes: [self.reference(it) for each in nodes for it in unwrapped(each)]
            found = {"name": node.name, "line": node.lineno, "decorators": references(node.decorator_list)}
            around = list(owners(node))
            if isinstance(node, ast.ClassDef):
                is_local = any(isinstance(each, FUNCTIONS) for each in around)
                qualified = None if is_local else ".".join([*self.within(node), node.name])
                bases, members = references(node.bases), self.members(node)
                yield {**found, "type": "class", "qualified": qualified, "bases": bases, "members": members}
            elif isinstance(around[0], ast.ClassDef):
                yield {**found, "type": "method", "ownerLine": around[0].lineno}
            elif isinstance(around[0], ast.Module):
                yield {**found, "type": "function"}

    def facts(self):
        names = self.assigned - {UNMANGLED} | {name for table, name in self.imports if table is self.top}
        # To `symtable`, a name that is only deleted is assigned.
        deleted = {it.id for it in self.nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Del)}
        exports = [{"name": name, "origins": sorted(self.at_top(name)), "optional": name in deleted} for name in names]
        uses, definitions = list(self.uses()), list(self.definitions())
        return {"uses": uses, "definitions": definitions, "exports": exports, "stars": self.stars}


def main():
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(10_000)
    for path, data in sources_in(sys.argv[1:]):
        try:
            symtable.symtable(data, path, "exec")
        except (SyntaxError, UnicodeDecodeError):
            continue
        print(json.dumps({"path": path, **File(data).facts()}))


main()
