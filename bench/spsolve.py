"""Compare `snakes analyze --mean-only` with SciPy's sparse solver on a million cells.

Usage, on Linux with SciPy installed: python3 bench/spsolve.py PATH_TO_SNAKES
"""

import json
import math
import random
import resource
import subprocess
import sys
import tempfile
import time

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

SIZE: int = 1_000_000
JUMPS: int = 100_000
LONGEST: int = 50


def random_jumps() -> dict[int, int]:
    rng = random.Random(1)
    jumps: dict[int, int] = {}
    while len(jumps) < JUMPS:
        start = rng.randint(2, SIZE - 1)
        end = start + rng.randint(-LONGEST, LONGEST)
        if end != start and 1 <= end < SIZE:
            jumps[start] = end
    return jumps


def time_snakes(command: str, jumps: dict[int, int]) -> tuple[float, float]:
    """Return the mean, and the seconds of the whole command."""
    with tempfile.NamedTemporaryFile("w", suffix=".csv") as table:
        table.writelines(f"{start},{end}\n" for start, end in jumps.items())
        table.flush()
        began = time.perf_counter()
        output = subprocess.check_output([command, "analyze", table.name, "--size", str(SIZE), "--mean-only", "--json"])
        return json.loads(output)["solo"]["mean_turns"], time.perf_counter() - began


def time_scipy(jumps: dict[int, int]) -> tuple[float, float]:
    """Return the mean, and the seconds of the solve alone."""
    rest = np.arange(SIZE + 1)
    rest[list(jumps)] = list(jumps.values())
    cells = np.repeat(np.arange(SIZE), 6)
    landed = cells + np.tile(np.arange(1, 7), SIZE)
    after = np.where(landed > SIZE, cells, rest[np.minimum(landed, SIZE)])
    going = after < SIZE
    moves = sparse.csr_matrix((np.full(going.sum(), 1 / 6), (cells[going], after[going])), shape=(SIZE, SIZE))
    system = (sparse.identity(SIZE) - moves).tocsc()
    began = time.perf_counter()
    return spsolve(system, np.ones(SIZE))[0], time.perf_counter() - began


def main() -> None:
    jumps = random_jumps()
    ours, our_time = min((time_snakes(sys.argv[1], jumps) for _ in range(5)), key=lambda run: run[1])
    theirs, their_time = min((time_scipy(jumps) for _ in range(5)), key=lambda run: run[1])
    if not math.isclose(ours, theirs, rel_tol=1e-9):
        sys.exit(f"the means differ: {ours} and {theirs}")
    print(f"snakes   {our_time:.2f} s  {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB")
    print(f"spsolve  {their_time:.2f} s  {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    print(f"ratio    {their_time / our_time:.1f}")


if __name__ == "__main__":
    main()
