# No `files` filter: deleting an imported file breaks the configuration too, and is never passed.
- id: lint
  name: Lint Claude Code configuration
  description: Builds droplint on first use, which needs a JDK 17 or newer and Maven.
  entry: bin/lint
  args: ["."]
  language: script
  pass_filenames: false
  always_run: true
  verbose: true

- id: lint-system
  name: Lint Claude Code configuration
  description: Runs the droplint that is on PATH.
  entry: droplint
  args: ["."]
  language: system
  pass_filenames: false
  always_run: true
  verbose: true
