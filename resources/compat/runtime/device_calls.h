// The device, its kernels and errors.
#ifdef HEDDLE_DEFINES_CALLS
namespace {
// Each row has a field of the properties, CUDA's attribute, HIP's attribute, and the value.
#define HEDDLE_PROPERTIES(ROW)                                                                                        \
    ROW(major, ComputeCapabilityMajor, ComputeCapabilityMajor, gpu.major)                                             \
    ROW(minor, ComputeCapabilityMinor, ComputeCapabilityMinor, gpu.minor)                                             \
    ROW(warpSize, WarpSize, WarpSize, gpu.lanes)                                                                      \
    ROW(multiProcessorCount, MultiProcessorCount, MultiprocessorCount, gpu.computeUnits)                              \
    ROW(maxThreadsPerBlock, MaxThreadsPerBlock, MaxThreadsPerBlock, 1024)                                             \
    ROW(maxThreadsDim[0], MaxBlockDimX, MaxBlockDimX, 1024)                                                           \
    ROW(maxThreadsDim[1], MaxBlockDimY, MaxBlockDimY, 1024)                                                           \
    ROW(maxThreadsDim[2], MaxBlockDimZ, MaxBlockDimZ, gpu.deepestBlock)                                               \
    ROW(maxGridSize[0], MaxGridDimX, MaxGridDimX, 2147483647)                                                         \
    ROW(maxGridSize[1], MaxGridDimY, MaxGridDimY, 65535)                                                              \
    ROW(maxGridSize[2], MaxGridDimZ, MaxGridDimZ, 65535)                                                              \
    ROW(maxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor, gpu.threadsPerUnit)    \
    ROW(maxBlocksPerMultiProcessor, MaxBlocksPerMultiprocessor, MaxBlocksPerMultiProcessor, gpu.blocksPerUnit)        \
    ROW(regsPerBlock, MaxRegistersPerBlock, MaxRegistersPerBlock, gpu.registersPerUnit)                               \
    ROW(regsPerMultiprocessor, MaxRegistersPerMultiprocessor, MaxRegistersPerMultiprocessor, gpu.registersPerUnit)    \
    ROW(sharedMemPerBlock, MaxSharedMemoryPerBlock, MaxSharedMemoryPerBlock, gpu.sharedPerBlock)                      \
    ROW(sharedMemPerBlockOptin, MaxSharedMemoryPerBlockOptin, SharedMemPerBlockOptin, gpu.sharedOnRequest)            \
    ROW(sharedMemPerMultiprocessor, MaxSharedMemoryPerMultiprocessor, SharedMemPerMultiprocessor, gpu.sharedPerUnit)  \
    ROW(maxSharedMemoryPerMultiProcessor, None, MaxSharedMemoryPerMultiprocessor, gpu.sharedPerUnit)                  \
    ROW(reservedSharedMemPerBlock, ReservedSharedMemoryPerBlock, ReservedSharedMemPerBlock, gpu.sharedReserved)       \
    ROW(totalConstMem, TotalConstantMemory, TotalConstantMemory, 65536)                                               \
    ROW(l2CacheSize, L2CacheSize, L2CacheSize, gpu.cacheBytes)                                                        \
    ROW(persistingL2CacheMaxSize, MaxPersistingL2CacheSize, PersistingL2CacheMaxSize, gpu.major >= 8 ? gpu.cacheBytes / 8 * 5 : 0) \
    ROW(accessPolicyMaxWindowSize, MaxAccessPolicyWindowSize, AccessPolicyMaxWindowSize, gpu.major >= 8 ? 134217728 : 0) \
    ROW(clockRate, ClockRate, ClockRate, gpu.kilohertz)                                                               \
    ROW(clockInstructionRate, None, ClockInstructionRate, 1000000)                                                    \
    ROW(memoryClockRate, MemoryClockRate, MemoryClockRate, gpu.memoryKilohertz)                                       \
    ROW(memoryBusWidth, GlobalMemoryBusWidth, MemoryBusWidth, gpu.memoryBusBits)                                      \
    ROW(memPitch, MaxPitch, MaxPitch, 2147483647)                                                                     \
    ROW(textureAlignment, TextureAlignment, TextureAlignment, int(pitchFor(1)))                                       \
    ROW(surfaceAlignment, SurfaceAlignment, SurfaceAlignment, int(pitchFor(1)))                                       \
    ROW(texturePitchAlignment, TexturePitchAlignment, TexturePitchAlignment, 32)                                      \
    ROW(maxTexture1D, MaxTexture1DWidth, MaxTexture1DWidth, 131072)                                                   \
    ROW(maxTexture1DLinear, MaxTexture1DLinearWidth, MaxTexture1DLinear, 1 << 28)                                     \
    ROW(maxTexture2D[0], MaxTexture2DWidth, MaxTexture2DWidth, 131072)                                                \
    ROW(maxTexture2D[1], MaxTexture2DHeight, MaxTexture2DHeight, 65536)                                               \
    ROW(maxTexture3D[0], MaxTexture3DWidth, MaxTexture3DWidth, 16384)                                                 \
    ROW(maxTexture3D[1], MaxTexture3DHeight, MaxTexture3DHeight, 16384)                                               \
    ROW(maxTexture3D[2], MaxTexture3DDepth, MaxTexture3DDepth, 16384)                                                 \
    ROW(imageSupport, None, ImageSupport, gpu.hasTextures)                                                            \
    ROW(clusterLaunch, ClusterLaunch, None, gpu.hasClusters)                                                          \
    ROW(asyncEngineCount, AsyncEngineCount, AsyncEngineCount, 3)                                                      \
    ROW(singleToDoublePrecisionPerfRatio, SingleToDoublePrecisionPerfRatio, None, gpu.minor == 0 && gpu.major < 12 ? 2 : 64) \
    ROW(deviceOverlap, GpuOverlap, DeviceOverlap, 1)                                                                  \
    ROW(concurrentKernels, ConcurrentKernels, ConcurrentKernels, 1)                                                   \
    ROW(canMapHostMemory, CanMapHostMemory, CanMapHostMemory, 1)                                                      \
    ROW(unifiedAddressing, UnifiedAddressing, UnifiedAddressing, 1)                                                   \
    ROW(managedMemory, ManagedMemory, ManagedMemory, 1)                                                               \
    ROW(concurrentManagedAccess, ConcurrentManagedAccess, ConcurrentManagedAccess, 1)                                 \
    ROW(hostRegisterSupported, HostRegisterSupported, HostRegisterSupported, 1)                                       \
    ROW(cooperativeLaunch, CooperativeLaunch, CooperativeLaunch, 1)                                                   \
    ROW(memoryPoolsSupported, MemoryPoolsSupported, MemoryPoolsSupported, 1)                                          \
    ROW(streamPrioritiesSupported, StreamPrioritiesSupported, StreamPrioritiesSupported, 1)                           \
    ROW(computePreemptionSupported, ComputePreemptionSupported, ComputePreemptionSupported, 1)                        \
    ROW(globalL1CacheSupported, GlobalL1CacheSupported, GlobalL1CacheSupported, 1)                                    \
    ROW(localL1CacheSupported, LocalL1CacheSupported, LocalL1CacheSupported, 1)

// What the table leaves out is 0: the stand-in is one GPU, with no display, that cannot reach ordinary memory of the host.
void describeDevice(DeviceProperties& all) {
    const Properties& gpu = properties();
    std::memset(&all, 0, sizeof all);
    std::snprintf(all.name, sizeof all.name, "%s", gpu.name);
    all.totalGlobalMem = gpu.memory;
#ifdef HEDDLE_FOR_HIP
    std::snprintf(all.gcnArchName, sizeof all.gcnArchName, "%s", gpu.architecture);
    std::memset(&all.arch, 0xFF, sizeof all.arch);
    all.arch.hasDynamicParallelism = 0;
#endif
#define HEDDLE_FIELD(field, cuda, hip, value) SET_IF_THERE(all, field, value);
    HEDDLE_PROPERTIES(HEDDLE_FIELD)
}

int attributeOf(DeviceAttribute wanted) {
    const Properties& gpu = properties();
    int result = 0;
#define HEDDLE_IF_NAMED(name, value) ifThere(wanted, [&](auto which) -> decltype(void(decltype(which)::name)) { result = which == decltype(which)::name ? value : result; }, 0);
#ifdef HEDDLE_FOR_HIP
#define HEDDLE_ATTRIBUTE(field, cuda, hip, value) HEDDLE_IF_NAMED(hipDeviceAttribute##hip, (value))
#else
#define HEDDLE_ATTRIBUTE(field, cuda, hip, value) HEDDLE_IF_NAMED(cudaDevAttr##cuda, (value))
#endif
    HEDDLE_PROPERTIES(HEDDLE_ATTRIBUTE)
    return result;
}

Size& limitOf(int which) {
    static constexpr Size initial[] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};
    require(which >= 0 && which < 7, UnsupportedLimit);
    return setting(initial, which, initial[which]);
}

enum Setting { DeviceFlags, CacheChoice, BankWidth };

void setFunctionAttribute(Kernel* kernel, int attribute, int value) {
    constexpr int mostDynamicShared = 8;
    if (attribute == mostDynamicShared)
        allowDynamicShared(kernel, value);
    else
        setting(kernel, attribute) = value;
}
} // namespace
#endif

#ifdef HEDDLE_FOR_HIP
#define HEDDLE_VERSION_NUMBER HIP_VERSION
#else
#define HEDDLE_VERSION_NUMBER CUDART_VERSION
#endif

FUNCTION(GPU(Error_t), GPU(GetLastError), (), return GPU(Error_t)(lastError(true)))
FUNCTION(GPU(Error_t), GPU(PeekAtLastError), (), return GPU(Error_t)(lastError(false)))
FUNCTION(const char*, GPU(GetErrorName), (GPU(Error_t) error), return errorName(HEDDLE_API, error))
FUNCTION(const char*, GPU(GetErrorString), (GPU(Error_t) error), return errorText(HEDDLE_API, error))
CALL(DriverGetVersion, (int* version), out(version) = HEDDLE_VERSION_NUMBER)
CALL(RuntimeGetVersion, (int* version), out(version) = HEDDLE_VERSION_NUMBER)
CALL(GetDeviceCount, (int* count), out(count) = 1)
CALL(GetDevice, (int* device), out(device) = 0)
CALL(SetDevice, (int device), requireDevice(device))
CALL(SetDeviceFlags, (unsigned flags), setting(nullptr, DeviceFlags) = flags)
CALL(GetDeviceFlags, (unsigned* flags), out(flags) = setting(nullptr, DeviceFlags))
CALL(DeviceCanAccessPeer, (int* can, int device, int peer), requireDevice(device), requireDevice(peer), out(can) = 0)
CALL(DeviceGetStreamPriorityRange, (int* least, int* greatest), if (least) *least = 0; if (greatest) *greatest = -5)
CALL(DeviceGetPCIBusId, (char* text, int length, int device), requireDevice(device), std::snprintf(&out(text), length, "0000:00:00.0"))
CALL(DeviceSynchronize, (), synchroniseAll())
CALL(DeviceReset, (), reset())
CALL(MemGetInfo, (size_t* free, size_t* all), out(free) = properties().freeMemory, out(all) = properties().memory)
CALL(FuncSetAttribute, (const void* kernel, GPU(FuncAttribute) attribute, int value), setFunctionAttribute(kernelOf(kernel), attribute, value))
CALL(FuncGetAttributes, (GPU(FuncAttributes)* attributes, const void* kernel),
     const Resources resources = resourcesOf(kernelOf(kernel));
     out(attributes) = {};
     attributes->numRegs = resources.registers;
     attributes->maxThreadsPerBlock = resources.mostThreads;
     attributes->sharedSizeBytes = resources.staticShared;
     attributes->maxDynamicSharedSizeBytes = resources.mostDynamicShared;
     attributes->ptxVersion = attributes->binaryVersion = 10 * properties().major + properties().minor)
CALL(OccupancyMaxActiveBlocksPerMultiprocessor, (int* blocks, const void* kernel, int threads, size_t shared),
     out(blocks) = residentBlocks(kernelOf(kernel), threads, shared))
CALL(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags, (int* blocks, const void* kernel, int threads, size_t shared, unsigned),
     out(blocks) = residentBlocks(kernelOf(kernel), threads, shared))

#ifdef HEDDLE_FOR_HIP
CALL(Init, (unsigned flags), require(flags == 0))
CALL(DeviceGet, (int* device, int number), requireDevice(number), out(device) = 0)
CALL(DeviceGetName, (char* name, int length, int device), requireDevice(device), std::snprintf(&out(name), length, "%s", properties().name))
CALL(GetDeviceProperties, (hipDeviceProp_t* all, int device), requireDevice(device), describeDevice(out(all)))
CALL(DeviceGetAttribute, (int* value, hipDeviceAttribute_t which, int device), requireDevice(device), out(value) = attributeOf(which))
CALL(DeviceSetLimit, (int which, size_t value), limitOf(which) = value)
CALL(DeviceGetLimit, (size_t* value, int which), out(value) = limitOf(which))
CALL(DeviceSetCacheConfig, (int choice), setting(nullptr, CacheChoice) = choice)
CALL(DeviceSetSharedMemConfig, (int width), setting(nullptr, BankWidth) = width)
CALL(FuncSetCacheConfig, (const void* kernel, int choice), setting(kernelOf(kernel), CacheChoice) = choice)
CALL(FuncSetSharedMemConfig, (const void* kernel, int width), setting(kernelOf(kernel), BankWidth) = width)
CALL(OccupancyMaxPotentialBlockSize, (int* blocks, int* threads, const void* kernel, size_t shared, int limit), bestBlock(kernelOf(kernel), nullptr, shared, limit, blocks, threads))
CALL(ModuleOccupancyMaxPotentialBlockSize, (int* blocks, int* threads, const void* kernel, size_t shared, int limit), bestBlock(kernelOf(kernel), nullptr, shared, limit, blocks, threads))
CALL(ModuleOccupancyMaxActiveBlocksPerMultiprocessor, (int* blocks, const void* kernel, int threads, size_t shared), out(blocks) = residentBlocks(kernelOf(kernel), threads, shared))
CALL(ModuleLoad, (Module** module, const char* path), out(module) = loadModuleFile(path))
CALL(ModuleLoadData, (Module** module, const void* image), out(module) = loadModule(image))
CALL(ModuleLoadDataEx, (Module** module, const void* image), out(module) = loadModule(image))
CALL(ModuleUnload, (Module* module), unloadModule(module))
CALL(ModuleGetFunction, (Kernel** kernel, Module* module, const char* symbol), out(kernel) = kernelOf(module, symbol))
CALL(ModuleGetGlobal, (void** start, size_t* bytes, Module* module, const char* symbol),
     const Block block = variableOf(module, symbol); if (start) *start = block.onDevice; if (bytes) *bytes = block.bytes)
#else
CALL(GetDeviceProperties, (cudaDeviceProp* all, int device), requireDevice(device), describeDevice(out(all)))
CALL(ChooseDevice, (int* device, const cudaDeviceProp*), out(device) = 0)
CALL(DeviceGetAttribute, (int* value, cudaDeviceAttr which, int device), requireDevice(device), out(value) = attributeOf(which))
CALL(DeviceSetLimit, (cudaLimit which, size_t value), limitOf(which) = value)
CALL(DeviceGetLimit, (size_t* value, cudaLimit which), out(value) = limitOf(which))
CALL(DeviceSetCacheConfig, (cudaFuncCache choice), setting(nullptr, CacheChoice) = choice)
CALL(DeviceGetCacheConfig, (cudaFuncCache* choice), out(choice) = cudaFuncCache(setting(nullptr, CacheChoice)))
CALL(DeviceSetSharedMemConfig, (cudaSharedMemConfig width), setting(nullptr, BankWidth) = width)
CALL(FuncSetCacheConfig, (const void* kernel, cudaFuncCache choice), setting(kernelOf(kernel), CacheChoice) = choice)
#if defined(HEDDLE_OWN_HEADERS) && defined(HEDDLE_DEFINES_CALLS)
CALL(OccupancyMaxPotentialBlockSize, (int* blocks, int* threads, const void* kernel, size_t shared, int limit), bestBlock(kernelOf(kernel), nullptr, shared, limit, blocks, threads))
#endif
CALL(ThreadSynchronize, (), synchroniseAll())
CALL(ThreadExit, (), reset())
// The executor has no cache to reset, and no profiler to tell.
CALL(CtxResetPersistingL2Cache, (), synchroniseAll())
CALL(ProfilerStart, (), properties())
CALL(ProfilerStop, (), properties())
#endif
