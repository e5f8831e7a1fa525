"""The two halves of `frames benchmark`: the Frames corpus, and files of picks."""
