// Escape times of the Mandelbrot set, whose loops end at different turns.
template <typename Real, bool Scattered> __global__ void escape(int* out, int n, int most) {
    const int column = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    const int x = Scattered ? column * 67 % n : column;
    const Real a = Real(3) * x / n - 2, b = Real(3) * y / n - Real(1.5);
    Real u = 0, v = 0;
    int turn = 0;
    for (; turn < most && u * u + v * v < 4; ++turn) {
        const Real next = u * u - v * v + a;
        v = 2 * u * v + b, u = next;
    }
    out[y * n + x] = turn;
}
