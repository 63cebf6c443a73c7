import os


def sources_in(folders):
    """The path and the bytes of each Python file below the folders."""
    for top in folders:
        for folder, _, names in os.walk(top):
            for path in (os.path.join(folder, name) for name in names if name.endswith((".py", ".pyi", ".pyw"))):
                with open(path, "rb") as file:
                    yield path, file.read()
