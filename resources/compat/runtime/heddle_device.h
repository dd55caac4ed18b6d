// The stand-in device, in terms of neither vendor. libheddle-runtime implements it. The calls of HIP and CUDA in this folder
// use it, and are compiled against the user's own headers, so that they fit whichever version those have.
#pragma once

#pragma GCC visibility push(default)

namespace heddle::device {

using Size = decltype(sizeof 0);

/// HIP and CUDA have the same numbers for these.
enum Status : int {
    Success = 0, InvalidValue = 1, OutOfMemory = 2, InvalidConfiguration = 9, InvalidPitch = 12, InvalidSymbol = 13,
    InvalidChannel = 20, InvalidDirection = 21, InvalidFilter = 26, InvalidFunction = 98, NoDevice = 100, InvalidDevice = 101,
    InvalidImage = 200, NoBinary = 209, UnsupportedLimit = 215, FileNotFound = 301, InvalidHandle = 400, IllegalState = 401,
    NotFound = 500, NotReady = 600, IllegalAddress = 700, OutOfResources = 701, Timeout = 702, Assertion = 710,
    AlreadyRegistered = 712, NotRegistered = 713, Misaligned = 716, LaunchFailed = 719, CooperativeTooLarge = 720,
    NotSupported = 801, CaptureUnsupported = 900, CaptureInvalidated = 901, CaptureUnmatched = 903, CaptureUnjoined = 904,
    CaptureImplicit = 906, UpdateFailed = 910, InvalidCluster = 912
};

enum class Api : int { Cuda, Hip, CudaDriver, Library };

/// Does one call of a program. It catches what `work` refuses, and keeps the error for `lastError`.
Status call(const char* name, Api api, void (*work)(void*), void* context);
template <class Work> Status call(const char* name, Api api, Work work) {
    return call(name, api, [](void* context) { (*static_cast<Work*>(context))(); }, &work);
}
[[noreturn]] void refuse(Status status);
inline void require(bool holds, Status otherwise = InvalidValue) {
    if (!holds)
        refuse(otherwise);
}
/// Refuses the call in hand, because the stand-in does not have it, or does not have `part` of it.
[[noreturn]] void lack(const char* part = nullptr);
Status lastError(bool clears);
const char* errorName(Api api, int status);
const char* errorText(Api api, int status);

struct Dim { unsigned x = 1, y = 1, z = 1; };

struct Properties {
    const char* name;
    const char* architecture;
    Size memory, freeMemory;
    int major, minor, lanes, computeUnits, threadsPerUnit, blocksPerUnit, registersPerUnit, sharedPerUnit, sharedPerBlock,
        sharedOnRequest, sharedReserved, deepestBlock, cacheBytes, kilohertz, memoryKilohertz, memoryBusBits, hasTextures, hasClusters;
};
const Properties& properties();
void reset();
/// Of the headers that the program was built with.
Size& cudaVersion();
/// A setting that the program can read back, and that changes nothing else. It starts as `initial`.
Size& setting(const void* owner, int which, Size initial = 0);

// Memory.
enum class Home : int { Host, Device, Managed, Pinned };
struct Block { Home home; void* start; Size bytes; void* onDevice; };
void* allocate(Home home, Size bytes);
void release(void* start, bool isOfHost);
void registerHost(void* start, Size bytes);
void unregisterHost(void* start);
/// The allocation that holds an address. For ordinary memory of the host, `start` is null.
Block blockOf(const void* address);
Size pitchFor(Size width);

// Code.
struct Module;
struct Kernel;
struct Resources { int registers, mostThreads, staticShared, mostDynamicShared; };
Module* loadModule(const void* image);
Module* loadModuleFile(const char* path);
void unloadModule(Module* module);
Kernel* kernelOf(Module* module, const char* symbol);
/// Takes the address of a kernel in host code, or a Kernel.
Kernel* kernelOf(const void* function);
Block variableOf(Module* module, const char* symbol);
Block variableOf(const void* symbol);
Resources resourcesOf(Kernel* kernel);
void allowDynamicShared(Kernel* kernel, int bytes);
int residentBlocks(Kernel* kernel, int threads, Size dynamicShared);
/// The largest block that keeps the most threads resident. `sharedFor` may be null.
void bestBlock(Kernel* kernel, Size (*sharedFor)(int), Size dynamicShared, int limit, int* blocks, int* threads);

// Work, which goes to a stream or into a graph.
struct Stream;
struct Event;
struct Graph;
struct Node;

struct Launch {
    Kernel* kernel = nullptr;
    Dim grid, block;
    Size shared = 0;
    void** arguments = nullptr;
    void** extra = nullptr;
    bool isCooperative = false;
    Dim cluster;
};
struct Place { const void* start = nullptr; Size pitch = 0, rows = 0; };
struct Copy {
    Place to, from;
    Size width = 0, height = 1, depth = 1;
    int direction = 4; ///< As the two runtimes number it.
};
struct Fill { void* to = nullptr; Size pitch = 0, width = 0, height = 1; unsigned value = 0, elementBytes = 1; };

struct Task {
    /// In the order of CUDA's types of nodes.
    enum Kind : int { Launches, Copies, Fills, CallsHost, RunsGraph, DoesNothing, AwaitsEvent, RecordsEvent, Releases };

    Task() {}
    Task(const Launch& given) : kind(Launches), launch(given) {}
    Task(const Copy& given) : kind(Copies), copy(given) {}
    Task(const Fill& given) : kind(Fills), fill(given) {}
    Task(Kind what, void* on, void (*callback)(void*) = nullptr) : kind(what), function(callback), object(on) {}

    Kind kind = DoesNothing;
    Launch launch;
    Copy copy;
    Fill fill;
    void (*function)(void*) = nullptr;
    void* object = nullptr; ///< The function's argument, the graph, the event or the allocation.
};

/// The work is done before this returns. With `blocksHost`, the trace shows the host as waiting for it.
void submit(void* stream, const Task& task, bool blocksHost = false);
void* createStream(unsigned flags, int priority);
void destroyStream(void* stream);
void describeStream(void* stream, unsigned* flags, int* priority);
void synchronise(void* stream);
void synchroniseAll();
void* createEvent(unsigned flags);
void destroyEvent(void* event);
void awaitEvent(void* event);
float millisecondsBetween(void* start, void* end);

void beginCapture(void* stream);
void* endCapture(void* stream);
/// 0 if it is not being captured, 1 if it is, and 2 if the capture has failed.
int captureStateOf(void* stream);
void* createGraph();
void* cloneGraph(void* graph);
void destroyGraph(void* graph);
void* addNode(void* graph, const void* dependencies, Size count, const Task& task);
void addDependency(void* graph, void* from, void* to);
/// With `graph`, it changes the node's copy in that clone.
void setNode(void* node, const Task& task, void* graph = nullptr);
const Task& taskOf(void* node);
void listNodes(void* graph, void* nodes, Size* count, bool onlyRoots);
/// Whether the two had the same shape.
bool updateGraph(void* graph, void* from);

// Arrays, textures and tensor maps.
struct Format { int channels, bits, kind; }; ///< The kind is signed, unsigned or float, from 0.
struct Array { void* start; Size pitch, width, height, depth; Format format; };
struct Sampling { int edges[3]; bool interpolates, hasNormalisedCoordinates, readsNormalisedValues; float border[4]; };
Array* createArray(Format format, Size width, Size height, Size depth);
void destroyArray(const void* array);
const Array& arrayOf(const void* array);
unsigned long long createTexture(const Array& texels, const Sampling& sampling);
void destroyTexture(unsigned long long texture);
struct Tensor {
    int type; ///< As CUDA's driver numbers it, as are the swizzle and the fill.
    unsigned axes;
    void* start;
    const unsigned long* extent;
    const unsigned long* strides;
    const unsigned* box;
    const unsigned* steps;
    int swizzle, fill;
};
void encodeTensorMap(void* map, const Tensor& tensor);

// What the libraries are served by. It all runs on the host.
struct Matrix {
    const void* start = nullptr;
    int type = 0; ///< As both vendors number their data types.
    long rows = 0, columns = 1, rowStep = 1, columnStep = 0;
};
/// result = finish(alpha a b + beta c + bias), or with no `b`, finish(alpha a + beta c).
struct Calculation {
    enum Finish : int { Plain, Rectified, Gelu, Root };

    double alpha = 1;
    Matrix a, b;
    double beta = 0;
    Matrix c, result, bias, unfinished; ///< `unfinished` takes the sum before it is finished.
    Finish finish = Plain;
};
void compute(void* stream, const Calculation& calculation);
Size sizeOfType(int type);
/// From memory of the host or of the device.
double readNumber(const void* address, int type);
const void* readPointer(const void* address);
enum class Distribution : int { Bits, Uniform, Normal, LogNormal };
void generate(void* stream, const Matrix& result, Distribution distribution, double mean, double deviation,
              unsigned long long seed, unsigned long long position);
/// Quasirandom points, uniform in the unit cube. Each row is a point, and each column a dimension.
void spread(void* stream, const Matrix& result, unsigned long long position);


} // namespace heddle::device

/// What the linker binds a call to that the stand-in does not have.
extern "C" int heddleLacks(const char* name);

#pragma GCC visibility pop
