// Repeated squaring of integers, with several kinds of remainder.
template <typename Word, int Way> __global__ void square(unsigned* out, unsigned modulus, int turns) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    Word x = i + 3;
    for (int turn = 0; turn < turns; ++turn) {
        x = x * x + turn;
        x = Way == 0 ? x & modulus : Way == 1 ? x % 65521 : x % (modulus + turn);
    }
    out[i] = x;
}
