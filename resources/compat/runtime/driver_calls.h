// CUDA's driver, for a toolkit's headers. There is one context, and it is the runtime's.
#include <string>

#define DRIVER(name, parameters, ...) HEDDLE_CALL(CUresult, Api::CudaDriver, cu##name, parameters, __VA_ARGS__)

namespace {
CUcontext theContext() {
    static char context;
    return reinterpret_cast<CUcontext>(&context);
}

Format formatOf(CUarray_format format, unsigned channels) {
    const int number = format;
    if (format == CU_AD_FORMAT_HALF || format == CU_AD_FORMAT_FLOAT)
        return {int(channels), format == CU_AD_FORMAT_HALF ? 16 : 32, 2};
    require(number <= CU_AD_FORMAT_SIGNED_INT32, InvalidChannel);
    return number >= CU_AD_FORMAT_SIGNED_INT8 ? Format{int(channels), 8 << (number - CU_AD_FORMAT_SIGNED_INT8), 0} : Format{int(channels), 4 << number, 1};
}

Copy planeOf(const CUDA_MEMCPY2D& copy) {
    const auto place = [](CUmemorytype type, const void* onHost, CUdeviceptr onDevice, CUarray array, size_t pitch, size_t across, size_t down) {
        const char* start = type == CU_MEMORYTYPE_HOST ? static_cast<const char*>(onHost) : reinterpret_cast<const char*>(onDevice);
        return type == CU_MEMORYTYPE_ARRAY ? inArray(array, across, down) : Place{start + down * pitch + across, pitch};
    };
    return {place(copy.dstMemoryType, copy.dstHost, copy.dstDevice, copy.dstArray, copy.dstPitch, copy.dstXInBytes, copy.dstY),
            place(copy.srcMemoryType, copy.srcHost, copy.srcDevice, copy.srcArray, copy.srcPitch, copy.srcXInBytes, copy.srcY), copy.WidthInBytes, copy.Height};
}

unsigned long long textureOf(const CUDA_RESOURCE_DESC& resource, const CUDA_TEXTURE_DESC& given) {
    if (resource.resType != CU_RESOURCE_TYPE_ARRAY)
        lack("another resource than an array");
    const Array& array = arrayOf(resource.res.array.hArray);
    Sampling sampling{{given.addressMode[0], given.addressMode[1], given.addressMode[2]}, given.filterMode == CU_TR_FILTER_MODE_LINEAR,
                      (given.flags & CU_TRSF_NORMALIZED_COORDINATES) != 0, (given.flags & CU_TRSF_READ_AS_INTEGER) == 0 && array.format.bits < 32};
    std::copy_n(given.borderColor, 4, sampling.border);
    return createTexture(array, sampling);
}

// Reserved addresses have their memory at once, so a piece that is created can be mapped in one place only.
struct Piece { size_t bytes; bool isMapped; };
} // namespace

FUNCTION(CUresult, cuGetErrorName, (int error, const char** name), *name = errorName(Api::CudaDriver, error); return CUDA_SUCCESS)
FUNCTION(CUresult, cuGetErrorString, (int error, const char** text), *text = errorText(Api::CudaDriver, error); return CUDA_SUCCESS)
DRIVER(Init, (unsigned flags), require(flags == 0))
DRIVER(DriverGetVersion, (int* version), out(version) = CUDA_VERSION)
DRIVER(DeviceGetCount, (int* count), out(count) = 1)
DRIVER(DeviceGet, (int* device, int number), requireDevice(number), out(device) = 0)
DRIVER(DeviceGetName, (char* name, int length, int device), requireDevice(device), std::snprintf(&out(name), length, "%s", properties().name))
DRIVER(DeviceTotalMem, (size_t* bytes, int device), requireDevice(device), out(bytes) = properties().memory)
DRIVER(DeviceGetAttribute, (int* value, int which, int device),
       requireDevice(device), out(value) = which == CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED ? 1 : attributeOf(cudaDeviceAttr(which)))
DRIVER(DeviceCanAccessPeer, (int* can, int device, int peer), requireDevice(device), requireDevice(peer), out(can) = 0)
DRIVER(CtxCreate, (CUcontext* context), out(context) = theContext())
DRIVER(DevicePrimaryCtxRetain, (CUcontext* context, int device), requireDevice(device), out(context) = theContext())
DRIVER(DevicePrimaryCtxRelease, (int device), requireDevice(device))
DRIVER(CtxGetCurrent, (CUcontext* context), out(context) = theContext())
DRIVER(CtxSetCurrent, (CUcontext context), require(context == nullptr || context == theContext()))
DRIVER(CtxPushCurrent, (CUcontext context), require(context == theContext()))
DRIVER(CtxPopCurrent, (CUcontext* context), if (context) *context = theContext())
DRIVER(CtxGetDevice, (int* device), out(device) = 0)
DRIVER(CtxDestroy, (CUcontext context), require(context == theContext()), reset())
DRIVER(CtxSynchronize, (), synchroniseAll())

DRIVER(ModuleLoad, (Module** module, const char* path), out(module) = loadModuleFile(path))
DRIVER(ModuleLoadData, (Module** module, const void* image), out(module) = loadModule(image))
DRIVER(ModuleLoadDataEx, (Module** module, const void* image), out(module) = loadModule(image))
DRIVER(ModuleLoadFatBinary, (Module** module, const void* image), out(module) = loadModule(image))
DRIVER(ModuleUnload, (Module* module), unloadModule(module))
DRIVER(ModuleGetFunction, (Kernel** kernel, Module* module, const char* symbol), out(kernel) = kernelOf(module, symbol))
DRIVER(ModuleGetGlobal, (void** start, size_t* bytes, Module* module, const char* symbol),
       const Block block = variableOf(module, symbol); if (start) *start = block.onDevice; if (bytes) *bytes = block.bytes)
CALL(GetFuncBySymbol, (Kernel** kernel, const void* symbol), out(kernel) = kernelOf(symbol))
DRIVER(FuncSetAttribute, (const void* kernel, int attribute, int value), setFunctionAttribute(kernelOf(kernel), attribute, value))
DRIVER(FuncGetAttribute, (int* value, int which, const void* kernel),
       const Resources resources = resourcesOf(kernelOf(kernel));
       const std::map<int, int> known{{0, resources.mostThreads}, {1, resources.staticShared}, {4, resources.registers}, {8, resources.mostDynamicShared}};
       if (known.count(which) == 0) lack("that attribute");
       out(value) = known.at(which))
DRIVER(OccupancyMaxActiveBlocksPerMultiprocessor, (int* blocks, const void* kernel, int threads, size_t shared), out(blocks) = residentBlocks(kernelOf(kernel), threads, shared))
DRIVER(OccupancyMaxPotentialBlockSize, (int* blocks, int* threads, const void* kernel, size_t (*sharedFor)(int), size_t shared, int limit), bestBlock(kernelOf(kernel), sharedFor, shared, limit, blocks, threads))
DRIVER(LaunchKernel, (void* kernel, unsigned across, unsigned down, unsigned deep, unsigned x, unsigned y, unsigned z, unsigned shared, void* stream, void** arguments, void** extra),
       submit(stream, Launch{kernelOf(kernel), {across, down, deep}, {x, y, z}, shared, arguments, extra}))
DRIVER(LaunchCooperativeKernel, (void* kernel, unsigned across, unsigned down, unsigned deep, unsigned x, unsigned y, unsigned z, unsigned shared, void* stream, void** arguments),
       submit(stream, Launch{kernelOf(kernel), {across, down, deep}, {x, y, z}, shared, arguments, nullptr, true}))
DRIVER(LaunchKernelEx, (const CUlaunchConfig* shape, void* kernel, void** arguments, void** extra),
       Launch launch{kernelOf(kernel), {out(shape).gridDimX, shape->gridDimY, shape->gridDimZ}, {shape->blockDimX, shape->blockDimY, shape->blockDimZ}, shape->sharedMemBytes, arguments, extra};
       applyAttributes(launch, shape->attrs, shape->numAttrs);
       submit(shape->hStream, launch))

DRIVER(MemGetInfo, (size_t* free, size_t* all), out(free) = properties().freeMemory, out(all) = properties().memory)
DRIVER(MemAlloc, (void** start, size_t bytes), require(bytes > 0), out(start) = allocate(Home::Device, bytes))
DRIVER(MemAllocPitch, (void** start, size_t* pitch, size_t width, size_t height), out(start) = allocatePitched(out(pitch), width, height))
DRIVER(MemAllocManaged, (void** start, size_t bytes), out(start) = allocate(Home::Managed, bytes))
DRIVER(MemAllocHost, (void** start, size_t bytes), out(start) = allocate(Home::Pinned, bytes))
DRIVER(MemHostAlloc, (void** start, size_t bytes), out(start) = allocate(Home::Pinned, bytes))
DRIVER(MemFree, (void* start), release(start, false))
DRIVER(MemFreeHost, (void* start), release(start, true))
#define HEDDLE_DIRECTED(name)                                                                                         \
    DRIVER(Memcpy##name, (void* to, const void* from, size_t bytes), submit(nullptr, line(to, from, bytes), true))    \
    DRIVER(Memcpy##name##Async, (void* to, const void* from, size_t bytes, void* stream), submit(stream, line(to, from, bytes)))
HEDDLE_DIRECTED() HEDDLE_DIRECTED(HtoD) HEDDLE_DIRECTED(DtoH) HEDDLE_DIRECTED(DtoD)
#define HEDDLE_WIDE_FILL(bits)                                                                                        \
    DRIVER(MemsetD##bits, (void* to, unsigned value, size_t count), submit(nullptr, Fill{to, 0, count, 1, value, bits / 8})) \
    DRIVER(MemsetD##bits##Async, (void* to, unsigned value, size_t count, void* stream), submit(stream, Fill{to, 0, count, 1, value, bits / 8}))
HEDDLE_WIDE_FILL(8) HEDDLE_WIDE_FILL(16) HEDDLE_WIDE_FILL(32)
DRIVER(Memcpy2D, (const CUDA_MEMCPY2D* copy), submit(nullptr, planeOf(out(copy)), true))
DRIVER(MemGetAllocationGranularity, (size_t* bytes), out(bytes) = 2 << 20)
DRIVER(MemAddressReserve, (void** start, size_t bytes), out(start) = allocate(Home::Device, bytes))
DRIVER(MemAddressFree, (void* start), release(start, false))
DRIVER(MemCreate, (Piece** piece, size_t bytes), out(piece) = new Piece{bytes})
DRIVER(MemRelease, (Piece* piece), delete &out(piece))
DRIVER(MemMap, (void* start, size_t bytes, size_t offset, Piece* piece),
       require(blockOf(start).home == Home::Device && offset == 0 && bytes <= out(piece).bytes);
       if (piece->isMapped) lack("memory that is mapped a second time");
       piece->isMapped = true)
DRIVER(MemSetAccess, (void* start), require(blockOf(start).home == Home::Device))
DRIVER(MemUnmap, (void* start), require(blockOf(start).home == Home::Device))

DRIVER(StreamCreate, (void** stream, unsigned flags), out(stream) = createStream(flags, 0))
DRIVER(StreamDestroy, (void* stream), destroyStream(stream))
DRIVER(StreamSynchronize, (void* stream), synchronise(stream))
DRIVER(StreamWaitEvent, (void* stream, void* event), submit(stream, Task(Task::AwaitsEvent, event)))
DRIVER(EventCreate, (void** event, unsigned flags), out(event) = createEvent(flags))
DRIVER(EventDestroy, (void* event), destroyEvent(event))
DRIVER(EventRecord, (void* event, void* stream), submit(stream, Task(Task::RecordsEvent, event)))
DRIVER(EventSynchronize, (void* event), awaitEvent(event))
DRIVER(EventElapsedTime, (float* milliseconds, void* start, void* end), out(milliseconds) = millisecondsBetween(start, end))

DRIVER(ArrayCreate, (Array** array, const CUDA_ARRAY_DESCRIPTOR* shape), out(array) = createArray(formatOf(out(shape).Format, out(shape).NumChannels), shape->Width, shape->Height, 0))
DRIVER(ArrayDestroy, (void* array), destroyArray(array))
DRIVER(TexObjectCreate, (CUtexObject* texture, const CUDA_RESOURCE_DESC* resource, const CUDA_TEXTURE_DESC* sampling), out(texture) = textureOf(out(resource), out(sampling)))
DRIVER(TexObjectDestroy, (CUtexObject texture), destroyTexture(texture))
DRIVER(TensorMapEncodeTiled, (void* map, int type, unsigned axes, void* start, const unsigned long* extent, const unsigned long* strides,
                              const unsigned* box, const unsigned* steps, int interleave, int swizzle, int, int fill),
       if (interleave != 0) lack("interleaving");
       encodeTensorMap(map, {type, axes, start, extent, strides, box, steps, swizzle, fill}))

namespace {
// Libraries ask for a few calls in this way, so as not to link with the driver.
void* entryNamed(const std::string& name) {
#define HEDDLE_ENTRY(call) {#call, reinterpret_cast<void*>(&defined::call)}
    const std::map<std::string, void*> entries{HEDDLE_ENTRY(cuTensorMapEncodeTiled), HEDDLE_ENTRY(cuLaunchKernel), HEDDLE_ENTRY(cuLaunchKernelEx),
                                               HEDDLE_ENTRY(cuGetErrorName), HEDDLE_ENTRY(cuGetErrorString), HEDDLE_ENTRY(cuDeviceGet),
                                               HEDDLE_ENTRY(cuDeviceGetAttribute), HEDDLE_ENTRY(cuCtxGetCurrent), HEDDLE_ENTRY(cuDriverGetVersion)};
    if (entries.count(name) == 0)
        lack(name.c_str());
    return entries.at(name);
}
} // namespace

CALL(GetDriverEntryPoint, (const char* name, void** entry, unsigned long long, int* outcome), out(entry) = entryNamed(name); if (outcome) *outcome = 0)
CALL(GetDriverEntryPointByVersion, (const char* name, void** entry, unsigned, unsigned long long, int* outcome), out(entry) = entryNamed(name); if (outcome) *outcome = 0)
