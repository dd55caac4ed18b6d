"""A linear layer with a ReLU, in Triton. Each program works out one tile of the result."""

import torch
import triton
import triton.language as tl


@triton.jit
def linear(x, w, y, N, K, BLOCK_M: tl.constexpr,
           BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr):
    m = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)
    n = tl.program_id(1) * BLOCK_N + tl.arange(0, BLOCK_N)
    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for start in range(0, K, BLOCK_K):
        k = start + tl.arange(0, BLOCK_K)
        left = tl.load(x + m[:, None] * K + k)
        right = tl.load(w + k[:, None] * N + n)
        total = tl.dot(left, right, total)
    tl.store(y + m[:, None] * N + n, tl.maximum(total, 0))


if __name__ == "__main__":
    M, N, K = 1024, 1024, 128  # The kernel has no masks, so its tiles must divide these.
    torch.manual_seed(0)
    x = torch.randn(M, K, device="cuda", dtype=torch.float16)
    w = torch.randn(K, N, device="cuda", dtype=torch.float16)
    y = torch.zeros(M, N, device="cuda", dtype=torch.float16)

    def grid(meta):
        return M // meta["BLOCK_M"], N // meta["BLOCK_N"]

    linear[grid](x, w, y, N, K, BLOCK_M=32, BLOCK_N=32, BLOCK_K=32, num_warps=4)
    torch.testing.assert_close(y, (x.float() @ w.float()).relu().half())
    print("The layer is right.")
