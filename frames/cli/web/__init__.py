"""The playground: the shell's session as a page in a browser."""
