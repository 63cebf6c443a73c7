- id: lehre
  name: lehre
  description: Fail a commit that breaks the project's architecture, or weakens the rules that state it.
  language: node
  entry: lehre gauge --staged
  # A deletion, or a change to any one file, can add a finding in another.
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
