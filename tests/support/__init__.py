"""Equipment for the tests and the benchmarks."""
