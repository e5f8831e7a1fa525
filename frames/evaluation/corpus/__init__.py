"""The frame-tracking benchmark on the Frames corpus (El Asri et al. 2017). See docs/corpus-benchmark.md."""
