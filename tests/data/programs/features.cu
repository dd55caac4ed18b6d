// Uses most of a runtime, and prints what comes of each part. features.txt is what an H100 printed.
#include "both.h"

__constant__ float weights[2];
__device__ int launches;

__global__ void scale(float* values, float by) {
    values[threadIdx.x] = values[threadIdx.x] * by + weights[threadIdx.x % 2];
    if (threadIdx.x == 0)
        atomicAdd(&launches, 1);
}

struct Link { Link* next; int value; };
__global__ void walk(const Link* link, int* sum) {
    for (*sum = 0; link != nullptr; link = link->next)
        *sum += link->value;
}

template <class Work> __global__ void each(Work work) { work(threadIdx.x); }

struct Shape { __device__ virtual int sides() const = 0; };
struct Square : Shape { __device__ int sides() const override { return 4; } };
__device__ inline void* operator new(size_t, char* place, int) { return place; }
__global__ void make(char* place) { new (place, 0) Square; }
__global__ void ask(const char* place, int* sides) { *sides = reinterpret_cast<const Shape*>(place)->sides(); }

__global__ void rotate(int* values) {
    values[blockIdx.x] = 10 * blockIdx.x;
    cooperative_groups::this_grid().sync();
    values[gridDim.x + blockIdx.x] = values[(blockIdx.x + 1) % gridDim.x];
}

void memories(float* values) {
    Link* links = nullptr;
    int* pinned = nullptr;
    CHECK(GPU(MallocManaged)(&links, 3 * sizeof(Link)));
    CHECK(GPU(MallocHost)((void**)&pinned, sizeof(int)));
    links[0] = {links + 2, 1}, links[1] = {nullptr, 20}, links[2] = {links + 1, 300};
    walk<<<1, 1>>>(links, pinned);
    CHECK(GPU(DeviceSynchronize)());
    std::printf("managed: %d\n", *pinned);

    static int own[1024];
    int* alias = nullptr;
    CHECK(GPU(HostRegister)(own, sizeof own, 2));
    CHECK(GPU(HostGetDevicePointer)((void**)&alias, own, 0));
    walk<<<1, 1>>>(links + 2, alias);
    CHECK(GPU(DeviceSynchronize)());
    std::printf("registered: %d\n", own[0]);
    CHECK(GPU(HostUnregister)(own));

    char* rows = nullptr;
    size_t pitch = 0;
    CHECK(GPU(MallocPitch)((void**)&rows, &pitch, 8, 2));
    CHECK(GPU(Memset2D)(rows, pitch, 0, 8, 2));
    CHECK(GPU(Memcpy2D)(rows + 4, pitch, values, 8, 4, 2, GPU(MemcpyDeviceToDevice)));
    show("second row", reinterpret_cast<float*>(rows + pitch), 2);
    make<<<1, 1>>>(rows);
    ask<<<1, 1>>>(rows, pinned);
    CHECK(GPU(DeviceSynchronize)());
    std::printf("virtual: %d\n", *pinned);
    CHECK(GPU(Free)(rows));
    CHECK(GPU(Free)(links));
    CHECK(GPU(FreeHost)(pinned));
}

void graphs(float* values) {
    GPU(Stream_t) first, second;
    GPU(Event_t) fork, join;
    CHECK(GPU(StreamCreate)(&first));
    CHECK(GPU(StreamCreate)(&second));
    CHECK(GPU(EventCreate)(&fork));
    CHECK(GPU(EventCreate)(&join));
    const auto enqueue = [&] {
        CHECK(GPU(EventRecord)(fork, first));
        CHECK(GPU(StreamWaitEvent)(second, fork, 0));
        scale<<<1, 2, 0, first>>>(values, 2);
        scale<<<1, 2, 0, second>>>(values + 2, 3);
        CHECK(GPU(EventRecord)(join, second));
        CHECK(GPU(StreamWaitEvent)(first, join, 0));
        scale<<<1, 4, 0, first>>>(values, 1);
    };
    enqueue();
    show("streams", values, 4);
    GPU(Graph_t) graph;
    GPU(GraphExec_t) instance;
    size_t nodes = 0, roots = 0;
    CHECK(GPU(StreamBeginCapture)(first, GPU(StreamCaptureModeGlobal)));
    enqueue();
    CHECK(GPU(StreamEndCapture)(first, &graph));
    CHECK(GPU(GraphGetNodes)(graph, nullptr, &nodes));
    CHECK(GPU(GraphGetRootNodes)(graph, nullptr, &roots));
    std::printf("nodes: %zu, of which roots: %zu\n", nodes, roots);
    show("captured", values, 4);
    CHECK(GPU(GraphInstantiateWithFlags)(&instance, graph, 0));
    CHECK(GPU(GraphLaunch)(instance, first));
    CHECK(GPU(GraphLaunch)(instance, first));
    CHECK(GPU(LaunchHostFunc)(first, [](void*) { std::printf("host function\n"); }, nullptr));
    CHECK(GPU(StreamSynchronize)(first));
    show("graph twice", values, 4);

    int* ring = nullptr;
    void* arguments[] = {&ring};
    CHECK(GPU(MallocAsync)((void**)&ring, 6 * sizeof(int), first));
    CHECK(GPU(LaunchCooperativeKernel)((const void*)rotate, dim3(3), dim3(1), arguments, 0, first));
    show("cooperative", ring, 6);
    CHECK(GPU(FreeAsync)(ring, first));
}

int main() {
    const float start[] = {1, 2, 3, 4}, given[] = {0.5f, 0.25f};
    float* values = nullptr;
    CHECK(GPU(Malloc)(&values, sizeof start));
    CHECK(GPU(Memcpy)(values, start, sizeof start, GPU(MemcpyHostToDevice)));
    CHECK(GPU(MemcpyToSymbol)(weights, given, sizeof given));
    scale<<<1, 4>>>(values, 2);
    show("constants", values, 4);
    each<<<1, 4>>>([=] __device__(int i) { values[i] -= i; });
    show("lambda", values, 4);
    memories(values);
    graphs(values);
    int count = 0;
    CHECK(GPU(MemcpyFromSymbol)(&count, launches, sizeof count));
    std::printf("launches: %d\n", count);
    CHECK(GPU(Free)(values));
}
