// Each argument chooses one mistake. The tests name these lines.
#include "both.h"

#include <csignal>
#include <unistd.h>

__global__ void twice(const float* in, float* out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }
__global__ void count(int* total) { atomicAdd(total, 1); }

int main(int, char** words) {
    const auto is = [&](const char* name) { return std::strcmp(words[1], name) == 0; };
    float host[80] = {}, *in = nullptr, *out = nullptr;
    CHECK(GPU(Malloc)(&in, 256));
    CHECK(GPU(Malloc)(&out, 256));
    if (!is("unwritten"))
        CHECK(GPU(Memcpy)(in, host, is("long_copy") ? 320 : 256, GPU(MemcpyHostToDevice)));
    if (is("freed"))
        CHECK(GPU(Free)(in));
    if (is("unset_counter"))
        count<<<1, 4>>>(reinterpret_cast<int*>(out));
    if (!is("unwritten_copy") && !is("long_copy"))
        twice<<<1, is("overrun") ? 65 : is("refused") ? 5000 : 64>>>(in, out);
    if (!is("refused") && !is("long_copy"))
        CHECK(GPU(Memcpy)(host, out, 256, GPU(MemcpyDeviceToHost)));
    if (is("missing"))
        CHECK(GPU(DeviceEnablePeerAccess)(0, 0));
    if (is("crash"))
        std::raise(SIGSEGV);
    if (is("daemon") && fork() == 0)
        setsid(), std::printf("%d\n", getpid()), std::fflush(stdout), pause();
    if (is("daemon") || is("hang"))
        sleep(is("hang") ? 1000 : 1);
    if (!is("leak"))
        (void)GPU(Free)(in), (void)GPU(Free)(out);
    if (is("second_free"))
        CHECK(GPU(Free)(in));
    if (is("host_array"))
        twice<<<1, 64>>>(host, host);
    if (is("host_reads") && GPU(Malloc)(&out, 256) == 0)
        return *static_cast<volatile float*>(out) > 0;
    return is("fails") ? 3 : 0;
}
