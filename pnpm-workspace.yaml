packages:
  - packages/*
  - apps/*
  - bench
  - examples

# Packages name each other by plain version, so that `npm pack` gives installable tarballs too.
linkWorkspacePackages: true
saveWorkspaceProtocol: false

allowBuilds:
  "@ast-grep/lang-python": false
  esbuild: false
