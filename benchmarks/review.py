"""How long a hint and a review take in Pyodide, and how often it faults ``master``."""

from tasks.toolchain import run

if __name__ == "__main__":
    run("node", "tasks/in_pyodide.mjs", "benchmarks._review")
