"""The `frames` command: one module per subcommand."""
