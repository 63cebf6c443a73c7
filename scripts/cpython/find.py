"""Answers on standard output where importlib finds the names on standard input. It runs none of the code that it finds.

A question is {path, package, module, member}. `path` is all of sys.path, with null for the standard library.
An answer is the file found, "standard", "namespace", or null if the import fails.
"""
import ast
import functools
import importlib.util
import json
import pkgutil
import sys
import types

STANDARD_PATH = list(sys.path)


@functools.lru_cache(maxsize=None)
def extends_path(origin):
    with open(origin, "rb") as file:
        calls = [node.func for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    return any(getattr(call, "attr", getattr(call, "id", "")) in ("extend_path", "declare_namespace") for call in calls)


def find(name):
    parts = name.split(".")
    path = None
    replaced = {}
    try:
        for end in range(1, len(parts) + 1):
            prefix = ".".join(parts[:end])
            spec = next(filter(None, (finder.find_spec(prefix, path) for finder in sys.meta_path)), None)
            if spec is None:
                return None
            if spec.origin and (not spec.has_location or spec.origin.startswith(tuple(STANDARD_PATH))):
                return "standard"
            path = list(spec.submodule_search_locations or [])
            if path and spec.origin and extends_path(spec.origin):
                path = pkgutil.extend_path(path, prefix)
            # The finders look for a parent's path there.
            replaced[prefix] = sys.modules.get(prefix)
            sys.modules[prefix] = types.SimpleNamespace(__path__=path)
        return spec.origin or "namespace"
    finally:
        for prefix, module in replaced.items():
            del sys.modules[prefix]
            if module:
                sys.modules[prefix] = module


def answer(path, package, module, member=None):
    sys.path[:] = [entry for each in path for entry in ([each] if each else STANDARD_PATH)]
    try:
        name = importlib.util.resolve_name(module, package)
    except (ImportError, ValueError):
        return None
    found = find(name)
    return member and find(f"{name}.{member}") or (None if member and found == "namespace" else found)


json.dump([answer(**question) for question in json.load(sys.stdin)], sys.stdout)
