// What the code that clang and nvcc generate calls, to register a file's kernels and variables and to launch with <<<
// >>>.

#include "engine/program/runtime/runtime.h"
#include "engine/run/data/float16.h"

#include <cstring>

namespace heddle::device {
namespace {

struct Configuration {
    Dim grid;
    Dim block;
    Size shared = 0;
    void* stream = nullptr;
};

/// An argument of a launch may itself launch.
thread_local std::vector<Configuration> configurations;

template <typename Work> void registering(const Work& work) {
    runtime().carryOutCall("Register", Api::Library, work);
}

Image* registerImage(const void* wrapper, bool needsLinking) {
    Image* image = nullptr;
    registering([&] { image = &runtime().code().addImage(wrapper, needsLinking); });
    return image;
}

void whenLoaded(Image& image, const std::function<void()>& work) {
    image.onLoad = [earlier = image.onLoad, work] {
        if (earlier)
            earlier();
        work();
    };
}

int push(const Configuration& configuration) {
    configurations.push_back(configuration);
    return Success;
}

int pop(Dim* grid, Dim* block, Size* shared, void** stream) {
    const Configuration last = configurations.back();
    configurations.pop_back();
    std::tie(*grid, *block, *shared, *stream) = std::tie(last.grid, last.block, last.shared, last.stream);
    return Success;
}

/// With Heddle's CUDA headers, a CUDA program launches through HIP's entry.
int launchAs(const char* name, Api api, const void* function, const Configuration& shape, void** arguments) {
    return call(name, api, [&] {
        submit(shape.stream, Launch{kernelOf(function), shape.grid, shape.block, shape.shared, arguments});
    });
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, clang-diagnostic-reserved-identifier, misc-use-internal-linkage): the
// compilers chose these names.
extern "C" {

Image* __hipRegisterFatBinary(const void* wrapper) {
    return registerImage(wrapper, false);
}

Image* __cudaRegisterFatBinary(const void* wrapper) {
    return registerImage(wrapper, false);
}

/// Each file with relocatable code calls this under a name of its own, which the linker binds to it.
void heddleRegisterLinkedBinary(void (*registerSymbols)(Image*), const void* wrapper) {
    registerSymbols(registerImage(wrapper, true));
}

// The images stay until the process ends.
void __cudaRegisterFatBinaryEnd(Image* /*image*/) {}

void __cudaUnregisterFatBinary(Image* /*image*/) {}

void __hipUnregisterFatBinary(Image* /*image*/) {}

void __cudaRegisterFunction(Image* image, const void* onHost, const char* /*again*/, const char* symbol) {
    registering([&] { runtime().code().addKernel(onHost, *image, symbol); });
}

void __hipRegisterFunction(Image* image, const void* onHost, const char* again, const char* symbol) {
    __cudaRegisterFunction(image, onHost, again, symbol);
}

void __cudaRegisterVar(Image* image, const void* onHost, const char* /*again*/, const char* symbol) {
    registering([&] { runtime().code().addSymbol(onHost, *image, symbol); });
}

void __hipRegisterVar(Image* image, const void* onHost, const char* again, const char* symbol) {
    __cudaRegisterVar(image, onHost, again, symbol);
}

void __cudaRegisterManagedVar(Image* image, void** onHost, const char* /*again*/, const char* symbol) {
    whenLoaded(*image, [=] { *onHost = runtime().memory().share(runtime().code().variableOf(*image, symbol)); });
}

char __cudaInitModule(Image* image) {
    return static_cast<char>(call("cudaInitModule", Api::Cuda, [&] { runtime().code().load(*image); }) == Success);
}

/// In clang's code, the variable itself is a pointer on both sides. The host may use it before any call.
void __hipRegisterManagedVar(Image* image, void** onHost, const void* initial, const char* symbol, Size bytes) {
    registering([&] {
        *onHost = allocate(Home::Managed, bytes);
        std::memcpy(*onHost, initial, bytes);
        Allocation& storage = *runtime().memory().find(addressOf(*onHost));
        storage.kind = Allocation::Kind::Variable;
        storage.name = symbol;
        runtime().memory().publish(storage);
    });
    whenLoaded(*image, [=] {
        const Span pointer =
            runtime().memory().open(pointerTo(runtime().code().variableOf(*image, symbol).address), sizeof *onHost);
        std::memcpy(pointer.bytes.data(), static_cast<const void*>(onHost), sizeof *onHost);
        runtime().memory().commit(pointer);
    });
}

int __cudaPushCallConfiguration(Dim grid, Dim block, Size shared, void* stream) {
    return push({grid, block, shared, stream});
}

int __hipPushCallConfiguration(Dim grid, Dim block, Size shared, void* stream) {
    return push({grid, block, shared, stream});
}

int __cudaPopCallConfiguration(Dim* grid, Dim* block, Size* shared, void** stream) {
    return pop(grid, block, shared, stream);
}

int __hipPopCallConfiguration(Dim* grid, Dim* block, Size* shared, void** stream) {
    return pop(grid, block, shared, stream);
}

/// clang's host code rounds to bfloat16 by this, which libgcc has only from version 13 on. Its result is in a float's
/// register.
float __truncsfbf2(float value) {
    return std::bit_cast<float>(std::uint32_t{toBfloat(value)});
}

float __truncdfbf2(double value) {
    return std::bit_cast<float>(std::uint32_t{toBfloat(value)});
}

int __cudaGetKernel(const void** kernel, const void* function) {
    *kernel = function;
    return Success;
}

int __cudaLaunchKernel(const void* function, Dim grid, Dim block, void** arguments, Size shared, void* stream) {
    return launchAs("cudaLaunchKernel", Api::Cuda, function, {grid, block, shared, stream}, arguments);
}

int hipLaunchKernel(const void* function, Dim grid, Dim block, void** arguments, Size shared, void* stream) {
    const bool isCuda = runtime().api() == Api::Cuda;
    return launchAs(isCuda ? "cudaLaunchKernel" : "hipLaunchKernel", isCuda ? Api::Cuda : Api::Hip, function,
                    {grid, block, shared, stream}, arguments);
}
}

// NOLINTEND(readability-identifier-naming, clang-diagnostic-reserved-identifier, misc-use-internal-linkage)

} // namespace heddle::device
