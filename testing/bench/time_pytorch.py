"""Times PyTorch on the lange cases of a benchmark CSV, and appends a row for each to that file."""

import argparse
import csv
import importlib.util
import math
import statistics
import time

SAMPLES = 7
ROTATED_BYTES = 1 << 29  # several times any L2 cache


def pytorch_norm(torch, matrix, norm):
    if norm == "max":  # matrix_norm has no such order
        return torch.linalg.vector_norm(matrix, math.inf)
    return torch.linalg.matrix_norm(matrix, {"one": 1, "inf": math.inf, "fro": "fro"}[norm])


def median_seconds(torch, matrices, norm):
    """Of a blocking call, after one that warms up."""
    samples = []
    for call in range(1 + SAMPLES):
        matrix = matrices[call % len(matrices)]
        start = time.perf_counter()
        pytorch_norm(torch, matrix, norm).item()
        samples.append(time.perf_counter() - start)
    return statistics.median(samples[1:])


def column_major_matrices(torch, case, precision):
    dtype = {"s": torch.float32, "d": torch.float64, "c": torch.complex64, "z": torch.complex128}[precision]
    m, n = map(int, case["shape"].split("x"))
    copies = min(1 + SAMPLES, math.ceil(ROTATED_BYTES / int(case["bytes"])))
    matrices = [torch.empty(n, m, dtype=dtype, device="cuda").uniform_(-1, 1).T for _ in range(copies)]
    torch.cuda.synchronize()
    return matrices


def compare(torch, case):
    precision, norm = case["column"].split(":")
    theirs = median_seconds(torch, column_major_matrices(torch, case, precision), norm)
    ratio = theirs / float(case["ours"])
    return case | {"peer": "PyTorch", "theirs": f"{theirs:.5g}", "ratio": f"{ratio:.5g}"}


def print_summary(rows):
    print("# lange: speed over PyTorch (max one inf fro)")
    lines = {}
    for row in rows:
        precision = row["column"][0]
        lines.setdefault(row["row"], {}).setdefault(precision, []).append(f"{float(row['ratio']):.2f}")
    for shape, by_precision in lines.items():
        print(shape, *(f"{precision}: {' '.join(cells)}" for precision, cells in by_precision.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=argparse.FileType("r+"))
    with parser.parse_args().csv as file:
        reader = csv.DictReader(file)
        cases = [row for row in reader if row["section"] in ("lange", "lange-complex")]
        if any(case["peer"] == "PyTorch" for case in cases):
            parser.error("the file already has PyTorch's rows")
        cases = [case for case in cases if case["peer"] == "ceiling"]
        if not cases:
            return
        torch = importlib.import_module("torch") if importlib.util.find_spec("torch") else None
        if torch is None or not torch.cuda.is_available():
            print("# No PyTorch with CUDA here, so lange is not compared with it.")
            return
        rows = [compare(torch, case) for case in cases]
        csv.DictWriter(file, reader.fieldnames, lineterminator="\n").writerows(rows)
    print_summary(rows)


if __name__ == "__main__":
    main()
