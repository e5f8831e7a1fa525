"""One module for each subcommand of `frames`."""
