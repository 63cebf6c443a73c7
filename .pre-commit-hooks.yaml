- id: lehre
  name: lehre
  description: Fail a commit that breaks the project's architecture, or weakens the rules that state it.
  language: node
  entry: lehre pre-commit
  # A file's name may start with a hyphen.
  args: [--]
  # The names tell a commit from `--all-files` and `--files`, so they must not be split among processes.
  require_serial: true
  # A commit that only deletes has no names, and can add a finding too.
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
