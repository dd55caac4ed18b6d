"""Prints the nanoseconds that cuSPARSE takes for one CSR product of the arrays in a folder.

It is the better of CuPy's calls back to back and PyTorch's replayed from a graph, each as a median of 30 samples.
"""

import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import cupy
import cupyx.cusparse
import cupyx.scipy.sparse
import numpy
import torch

BATCH = 20


def nanoseconds_of(batch: Callable[[], object]) -> float:
    samples = []
    for _ in range(60):
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        start.record()
        batch()
        end.record()
        end.synchronize()
        samples.append(start.elapsed_time(end) * 1e6 / BATCH)
    return statistics.median(samples[30:])


def main(folder: Path) -> None:
    starts, indices = (numpy.load(folder / f"csr_{name}.npy").astype(numpy.int32) for name in ("starts", "indices"))
    values, expected = numpy.load(folder / "csr_values.npy"), numpy.load(folder / "y.npy")
    size = len(expected)
    x = numpy.load(folder / "x.npy")[:size]

    matrix = cupyx.scipy.sparse.csr_matrix(tuple(map(cupy.asarray, (values, indices, starts))), shape=(size, size))
    vector, result = cupy.asarray(x), cupy.zeros(size)
    by_cupy = nanoseconds_of(lambda: [cupyx.cusparse.spmv(matrix, vector, result) for _ in range(BATCH)])
    numpy.testing.assert_allclose(result.get(), expected, atol=1e-8)

    tensor = torch.sparse_csr_tensor(*(torch.from_numpy(each) for each in (starts, indices, values)), (size, size)).cuda()
    given = torch.from_numpy(x).cuda()
    out = torch.mv(tensor, given)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(BATCH):
            torch.addmv(out, tensor, given, beta=0, out=out)
    print(min(by_cupy, nanoseconds_of(graph.replay)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
