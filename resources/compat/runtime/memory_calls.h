// Allocations, copies and fills.
#ifdef HEDDLE_DEFINES_CALLS
namespace {
Copy line(const void* to, const void* from, size_t bytes, int direction = 4) { return {{to}, {from}, bytes, 1, 1, direction}; }

Copy plane(const void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width, size_t height, int direction) {
    require(width <= toPitch && width <= fromPitch, InvalidPitch);
    return {{to, toPitch}, {from, fromPitch}, width, height, 1, direction};
}

Fill bytesOf(void* to, int value, size_t bytes) { return {to, 0, bytes, 1, unsigned(value)}; }

char* within(const void* symbol, size_t offset) { return static_cast<char*>(variableOf(symbol).onDevice) + offset; }

void* allocatePitched(size_t& pitch, size_t width, size_t rows) {
    pitch = pitchFor(width);
    return allocate(Home::Device, pitch * rows);
}

void fillVolume(void* stream, GPU(PitchedPtr) to, int value, GPU(Extent) extent) {
    for (size_t slice = 0; slice < extent.depth; ++slice)
        submit(stream, Fill{static_cast<char*>(to.ptr) + slice * to.pitch * to.ysize, to.pitch, extent.width, extent.height, unsigned(value)});
}

// Advice and prefetches move no data here.
void requireManaged(const void* address) { require(blockOf(address).home == Home::Managed); }

// A pool is a name for ordinary allocations.
GPU(MemPool_t) defaultPool() {
    static char pool;
    return reinterpret_cast<GPU(MemPool_t)>(&pool);
}
} // namespace
#endif

CALL(Malloc, (void** start, size_t bytes), out(start) = allocate(Home::Device, bytes))
CALL(MallocManaged, (void** start, size_t bytes, unsigned OR(1)), out(start) = allocate(Home::Managed, bytes))
CALL(MallocHost, (void** start, size_t bytes), out(start) = allocate(Home::Pinned, bytes))
CALL(HostAlloc, (void** start, size_t bytes, unsigned), out(start) = allocate(Home::Pinned, bytes))
CALL(MallocPitch, (void** start, size_t* pitch, size_t width, size_t height), out(start) = allocatePitched(out(pitch), width, height))
CALL(Malloc3D, (GPU(PitchedPtr)* volume, GPU(Extent) extent),
     out(volume).ptr = allocatePitched(out(volume).pitch, extent.width, extent.height * extent.depth), volume->xsize = extent.width, volume->ysize = extent.height)
CALL(MallocAsync, (void** start, size_t bytes, GPU(Stream_t) stream), captureStateOf(stream), out(start) = allocate(Home::Device, bytes))
CALL(MallocFromPoolAsync, (void** start, size_t bytes, GPU(MemPool_t), GPU(Stream_t) stream), captureStateOf(stream), out(start) = allocate(Home::Device, bytes))
// A graph keeps what was allocated while it was captured, since it may be launched again.
CALL(FreeAsync, (void* start, GPU(Stream_t) stream), if (captureStateOf(stream) == 0) submit(stream, Task(Task::Releases, start)))
CALL(Free, (void* start), release(start, false))
CALL(FreeHost, (void* start), release(start, true))
CALL(DeviceGetDefaultMemPool, (GPU(MemPool_t)* pool, int device), requireDevice(device), out(pool) = defaultPool())
CALL(DeviceGetMemPool, (GPU(MemPool_t)* pool, int device), requireDevice(device), out(pool) = defaultPool())
CALL(MemPoolCreate, (GPU(MemPool_t)* pool, const GPU(MemPoolProps)*), out(pool) = reinterpret_cast<GPU(MemPool_t)>(new char))
CALL(MemPoolDestroy, (GPU(MemPool_t) pool), require(pool != defaultPool()), delete reinterpret_cast<char*>(pool))
CALL(MemPoolTrimTo, (GPU(MemPool_t) pool, size_t), require(pool != nullptr))
CALL(MemPoolSetAttribute, (GPU(MemPool_t) pool, GPU(MemPoolAttr) which, void* value),
     std::memcpy(&setting(pool, which), &out(static_cast<char*>(value)), which < GPU(MemPoolAttrReleaseThreshold) ? 4 : 8))
CALL(MemPoolGetAttribute, (GPU(MemPool_t) pool, GPU(MemPoolAttr) which, void* value),
     if (which > GPU(MemPoolAttrReleaseThreshold)) lack("the figures of a pool's use");
     std::memcpy(&out(static_cast<char*>(value)), &setting(pool, which), which < GPU(MemPoolAttrReleaseThreshold) ? 4 : 8))
CALL(HostRegister, (void* start, size_t bytes, unsigned), registerHost(start, bytes))
CALL(HostUnregister, (void* start), unregisterHost(start))
CALL(HostGetDevicePointer, (void** onDevice, void* onHost, unsigned), require(blockOf(onHost).home == Home::Pinned), out(onDevice) = blockOf(onHost).onDevice)
CALL(StreamAttachMemAsync, (GPU(Stream_t), void* start, size_t OR(0), unsigned OR(4)), requireManaged(start))
CALL(GetSymbolAddress, (void** address, const void* symbol), out(address) = variableOf(symbol).onDevice)
CALL(GetSymbolSize, (size_t* bytes, const void* symbol), out(bytes) = variableOf(symbol).bytes)

CALL(Memcpy, (void* to, const void* from, size_t bytes, GPU(MemcpyKind) kind), submit(nullptr, line(to, from, bytes, kind), true))
CALL(MemcpyAsync, (void* to, const void* from, size_t bytes, GPU(MemcpyKind) kind, GPU(Stream_t) stream OR(nullptr)), submit(stream, line(to, from, bytes, kind)))
CALL(MemcpyPeer, (void* to, int device, const void* from, int peer, size_t bytes), requireDevice(device), requireDevice(peer), submit(nullptr, line(to, from, bytes), true))
CALL(Memcpy2D, (void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width, size_t height, GPU(MemcpyKind) kind),
     submit(nullptr, plane(to, toPitch, from, fromPitch, width, height, kind), true))
CALL(Memcpy2DAsync, (void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width, size_t height, GPU(MemcpyKind) kind, GPU(Stream_t) stream OR(nullptr)),
     submit(stream, plane(to, toPitch, from, fromPitch, width, height, kind)))
CALL(MemcpyToSymbol, (const void* symbol, const void* from, size_t bytes, size_t offset OR(0), GPU(MemcpyKind) kind OR(cudaMemcpyHostToDevice)),
     submit(nullptr, line(within(symbol, offset), from, bytes, kind), true))
CALL(MemcpyFromSymbol, (void* to, const void* symbol, size_t bytes, size_t offset OR(0), GPU(MemcpyKind) kind OR(cudaMemcpyDeviceToHost)),
     submit(nullptr, line(to, within(symbol, offset), bytes, kind), true))
CALL(MemcpyToSymbolAsync, (const void* symbol, const void* from, size_t bytes, size_t offset, GPU(MemcpyKind) kind, GPU(Stream_t) stream OR(nullptr)),
     submit(stream, line(within(symbol, offset), from, bytes, kind)))
CALL(MemcpyFromSymbolAsync, (void* to, const void* symbol, size_t bytes, size_t offset, GPU(MemcpyKind) kind, GPU(Stream_t) stream OR(nullptr)),
     submit(stream, line(to, within(symbol, offset), bytes, kind)))
CALL(Memset, (void* to, int value, size_t bytes), submit(nullptr, bytesOf(to, value, bytes)))
CALL(MemsetAsync, (void* to, int value, size_t bytes, GPU(Stream_t) stream OR(nullptr)), submit(stream, bytesOf(to, value, bytes)))
CALL(Memset2D, (void* to, size_t pitch, int value, size_t width, size_t height), submit(nullptr, Fill{to, pitch, width, height, unsigned(value)}))
CALL(Memset2DAsync, (void* to, size_t pitch, int value, size_t width, size_t height, GPU(Stream_t) stream OR(nullptr)), submit(stream, Fill{to, pitch, width, height, unsigned(value)}))
CALL(Memset3D, (GPU(PitchedPtr) to, int value, GPU(Extent) extent), fillVolume(nullptr, to, value, extent))
CALL(Memset3DAsync, (GPU(PitchedPtr) to, int value, GPU(Extent) extent, GPU(Stream_t) stream OR(nullptr)), fillVolume(stream, to, value, extent))

#ifdef HEDDLE_FOR_HIP
CALL(HostMalloc, (void** start, size_t bytes, unsigned), out(start) = allocate(Home::Pinned, bytes))
CALL(ExtMallocWithFlags, (void** start, size_t bytes, unsigned), out(start) = allocate(Home::Device, bytes))
CALL(HostFree, (void* start), release(start, true))
CALL(MemPrefetchAsync, (const void* start), requireManaged(start))
CALL(MemAdvise, (const void* start), requireManaged(start))
CALL(MemcpyWithStream, (void* to, const void* from, size_t bytes, int kind, void* stream), submit(stream, line(to, from, bytes, kind), true))
#define HEDDLE_DIRECTED(name)                                                                                         \
    CALL(Memcpy##name, (void* to, const void* from, size_t bytes), submit(nullptr, line(to, from, bytes), true))      \
    CALL(Memcpy##name##Async, (void* to, const void* from, size_t bytes, void* stream), submit(stream, line(to, from, bytes)))
HEDDLE_DIRECTED(HtoD) HEDDLE_DIRECTED(DtoH) HEDDLE_DIRECTED(DtoD)
#define HEDDLE_WIDE_FILL(bits)                                                                                        \
    CALL(MemsetD##bits, (void* to, unsigned value, size_t count), submit(nullptr, Fill{to, 0, count, 1, value, bits / 8})) \
    CALL(MemsetD##bits##Async, (void* to, unsigned value, size_t count, void* stream), submit(stream, Fill{to, 0, count, 1, value, bits / 8}))
HEDDLE_WIDE_FILL(8) HEDDLE_WIDE_FILL(16) HEDDLE_WIDE_FILL(32)
CALL(PointerGetAttributes, (hipPointerAttribute_t* attributes, const void* address),
     const Block block = blockOf(address);
     require(block.start != nullptr);
     out(attributes) = {};
     SET_IF_THERE(*attributes, memoryType, block.home == Home::Device ? hipMemoryTypeDevice : hipMemoryTypeHost);
     attributes->isManaged = block.home == Home::Managed;
     attributes->devicePointer = block.onDevice;
     attributes->hostPointer = block.home == Home::Device ? nullptr : const_cast<void*>(address))
#else
#ifdef HEDDLE_OWN_HEADERS
CALL(MemPrefetchAsync, (const void* start, size_t, int, cudaStream_t OR(nullptr)), requireManaged(start))
CALL(MemPrefetchAsync, (const void* start, size_t, cudaMemLocation, unsigned, cudaStream_t OR(nullptr)), requireManaged(start))
CALL(MemAdvise, (const void* start, size_t, cudaMemoryAdvise, int), requireManaged(start))
CALL(MemAdvise, (const void* start, size_t, cudaMemoryAdvise, cudaMemLocation), requireManaged(start))
#else
CALL(MemPrefetchAsync, (const void* start), requireManaged(start))
CALL(MemAdvise, (const void* start), requireManaged(start))
#endif
CALL(PointerGetAttributes, (cudaPointerAttributes* attributes, const void* address),
     const Block block = blockOf(address);
     constexpr cudaMemoryType types[] = {cudaMemoryTypeUnregistered, cudaMemoryTypeDevice, cudaMemoryTypeManaged, cudaMemoryTypeHost};
     out(attributes) = {};
     attributes->type = types[int(block.home)];
     attributes->device = block.home == Home::Host ? cudaInvalidDeviceId : 0;
     attributes->devicePointer = block.onDevice;
     attributes->hostPointer = block.home == Home::Device ? nullptr : const_cast<void*>(address))
#endif
