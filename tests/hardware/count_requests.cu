// Makes one warp load and store at the given addresses, in shared and in global memory, for Nsight Compute to count.
// Each line of standard input is a width in bytes and, for each lane, an element's index or -1 for an inactive lane.
#include <iostream>

struct Request {
    int index[32];
};

template <typename Element> __global__ void touch(Request request, const Element* in, Element* out) {
    extern __shared__ uint4 memory[];
    Element* tile = reinterpret_cast<Element*>(memory);
    const int index = request.index[threadIdx.x];
    if (index >= 0)
        tile[index] = in[index];
    __syncthreads();
    if (index >= 0)
        out[index] = tile[index];
}

template <typename Element> void launch(const Request& request, char* memory) {
    touch<<<1, 32, 32768>>>(request, reinterpret_cast<Element*>(memory), reinterpret_cast<Element*>(memory + 32768));
}

int main() {
    char* memory;
    cudaMalloc(&memory, 65536);
    Request request;
    for (int width; std::cin >> width;) {
        for (int& index : request.index)
            std::cin >> index;
        (width == 1   ? launch<unsigned char>
         : width == 2 ? launch<unsigned short>
         : width == 4 ? launch<unsigned>
         : width == 8 ? launch<uint2>
                      : launch<uint4>)(request, memory);
    }
    return cudaDeviceSynchronize();
}
