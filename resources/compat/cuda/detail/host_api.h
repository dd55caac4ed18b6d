// CUDA's runtime API. Where only kernels are compiled, a call takes any arguments, since it is never made. In a whole program,
// a call that the stand-in runtime does not have fails by name.
#pragma once

#define CUDARTAPI
#define CUDART_CB
#define __HEDDLE_EACH(M, a, b, c, d, e, f, g, h) M(a) M(b) M(c) M(d) M(e) M(f) M(g) M(h)

typedef enum cudaError { cudaSuccess, cudaErrorInvalidValue, cudaErrorMemoryAllocation, cudaErrorInitializationError,
    cudaErrorCudartUnloading = 4, cudaErrorInvalidConfiguration = 9, cudaErrorInvalidPitchValue = 12,
    cudaErrorInvalidSymbol, cudaErrorInvalidHostPointer = 16, cudaErrorInvalidDevicePointer,
    cudaErrorInvalidMemcpyDirection = 21, cudaErrorInsufficientDriver = 35, cudaErrorDevicesUnavailable = 46,
    cudaErrorInvalidDeviceFunction = 98, cudaErrorNoDevice = 100, cudaErrorInvalidDevice,
    cudaErrorInvalidKernelImage = 200, cudaErrorNoKernelImageForDevice = 209, cudaErrorInvalidResourceHandle = 400,
    cudaErrorNotReady = 600, cudaErrorIllegalAddress = 700, cudaErrorLaunchOutOfResources, cudaErrorLaunchTimeout,
    cudaErrorPeerAccessAlreadyEnabled = 704, cudaErrorPeerAccessNotEnabled, cudaErrorSetOnActiveProcess = 708,
    cudaErrorAssert = 710, cudaErrorHostMemoryAlreadyRegistered = 712, cudaErrorMisalignedAddress = 716,
    cudaErrorLaunchFailure = 719, cudaErrorCooperativeLaunchTooLarge, cudaErrorNotPermitted = 800,
    cudaErrorNotSupported, cudaErrorGraphExecUpdateFailure = 910, cudaErrorUnknown = 999,
    cudaErrorHostMemoryNotRegistered = 713, cudaErrorStreamCaptureUnsupported = 900, cudaErrorStreamCaptureInvalidated }
    cudaError_t;
enum cudaMemcpyKind { cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice,
    cudaMemcpyDefault };
enum cudaDeviceAttr { cudaDevAttrMaxThreadsPerBlock, cudaDevAttrMaxBlockDimX, cudaDevAttrMaxBlockDimY,
    cudaDevAttrMaxBlockDimZ, cudaDevAttrMaxGridDimX, cudaDevAttrMaxGridDimY, cudaDevAttrMaxGridDimZ,
    cudaDevAttrMaxSharedMemoryPerBlock, cudaDevAttrTotalConstantMemory, cudaDevAttrWarpSize, cudaDevAttrMaxPitch,
    cudaDevAttrMaxRegistersPerBlock, cudaDevAttrClockRate, cudaDevAttrTextureAlignment, cudaDevAttrGpuOverlap,
    cudaDevAttrMultiProcessorCount, cudaDevAttrKernelExecTimeout, cudaDevAttrIntegrated, cudaDevAttrCanMapHostMemory,
    cudaDevAttrComputeMode, cudaDevAttrConcurrentKernels, cudaDevAttrEccEnabled, cudaDevAttrPciBusId,
    cudaDevAttrPciDeviceId, cudaDevAttrPciDomainId, cudaDevAttrTccDriver, cudaDevAttrMemoryClockRate,
    cudaDevAttrGlobalMemoryBusWidth, cudaDevAttrL2CacheSize, cudaDevAttrMaxThreadsPerMultiProcessor,
    cudaDevAttrAsyncEngineCount, cudaDevAttrUnifiedAddressing, cudaDevAttrComputeCapabilityMajor,
    cudaDevAttrComputeCapabilityMinor, cudaDevAttrStreamPrioritiesSupported,
    cudaDevAttrMaxSharedMemoryPerMultiprocessor, cudaDevAttrMaxRegistersPerMultiprocessor, cudaDevAttrManagedMemory,
    cudaDevAttrIsMultiGpuBoard, cudaDevAttrHostNativeAtomicSupported, cudaDevAttrSingleToDoublePrecisionPerfRatio,
    cudaDevAttrPageableMemoryAccess, cudaDevAttrConcurrentManagedAccess, cudaDevAttrCooperativeLaunch,
    cudaDevAttrCooperativeMultiDeviceLaunch, cudaDevAttrMaxSharedMemoryPerBlockOptin, cudaDevAttrHostRegisterSupported,
    cudaDevAttrMaxBlocksPerMultiprocessor, cudaDevAttrMaxPersistingL2CacheSize, cudaDevAttrMaxAccessPolicyWindowSize,
    cudaDevAttrReservedSharedMemoryPerBlock, cudaDevAttrMemoryPoolsSupported, cudaDevAttrMemoryPoolSupportedHandleTypes,
    cudaDevAttrClusterLaunch };
enum cudaDeviceP2PAttr { cudaDevP2PAttrPerformanceRank, cudaDevP2PAttrAccessSupported,
    cudaDevP2PAttrNativeAtomicSupported };
enum cudaComputeMode { cudaComputeModeDefault, cudaComputeModeExclusive, cudaComputeModeProhibited,
    cudaComputeModeExclusiveProcess };
enum cudaLimit { cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize, cudaLimitDevRuntimeSyncDepth,
    cudaLimitDevRuntimePendingLaunchCount, cudaLimitMaxL2FetchGranularity, cudaLimitPersistingL2CacheSize };
enum cudaFuncAttribute { cudaFuncAttributeMaxDynamicSharedMemorySize = 8, cudaFuncAttributePreferredSharedMemoryCarveout,
    cudaFuncAttributeNonPortableClusterSizeAllowed };
enum cudaFuncCache { cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual
    };
enum cudaSharedCarveout { cudaSharedmemCarveoutDefault, cudaSharedmemCarveoutMaxShared, cudaSharedmemCarveoutMaxL1 };
enum cudaSharedMemConfig { cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte
    };
enum cudaMemoryType { cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged };
enum cudaMemoryAdvise { cudaMemAdviseSetReadMostly, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
    cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy };
enum cudaMemLocationType { cudaMemLocationTypeInvalid, cudaMemLocationTypeDevice, cudaMemLocationTypeHost,
    cudaMemLocationTypeHostNuma };
enum cudaMemAllocationType { cudaMemAllocationTypeInvalid, cudaMemAllocationTypePinned };
enum cudaMemAllocationHandleType { cudaMemHandleTypeNone, cudaMemHandleTypePosixFileDescriptor, cudaMemHandleTypeWin32,
    cudaMemHandleTypeWin32Kmt };
enum cudaMemAccessFlags { cudaMemAccessFlagsProtNone, cudaMemAccessFlagsProtRead, cudaMemAccessFlagsProtReadWrite };
enum cudaMemPoolAttr { cudaMemPoolAttrReleaseThreshold = 4, cudaMemPoolAttrReservedMemCurrent,
    cudaMemPoolAttrReservedMemHigh, cudaMemPoolAttrUsedMemCurrent, cudaMemPoolAttrUsedMemHigh };
enum cudaAccessProperty { cudaAccessPropertyNormal, cudaAccessPropertyStreaming, cudaAccessPropertyPersisting };
enum cudaLaunchAttributeID { cudaLaunchAttributeAccessPolicyWindow, cudaLaunchAttributeCooperative,
    cudaLaunchAttributeClusterDimension, cudaLaunchAttributeProgrammaticStreamSerialization,
    cudaLaunchAttributePriority, cudaStreamAttributeAccessPolicyWindow, cudaKernelNodeAttributeAccessPolicyWindow };
enum cudaStreamCaptureMode { cudaStreamCaptureModeGlobal, cudaStreamCaptureModeThreadLocal, cudaStreamCaptureModeRelaxed
    };
enum cudaStreamCaptureStatus { cudaStreamCaptureStatusNone, cudaStreamCaptureStatusActive,
    cudaStreamCaptureStatusInvalidated };
enum cudaGraphNodeType { cudaGraphNodeTypeKernel, cudaGraphNodeTypeMemcpy, cudaGraphNodeTypeMemset,
    cudaGraphNodeTypeHost, cudaGraphNodeTypeGraph, cudaGraphNodeTypeEmpty };
enum cudaGraphExecUpdateResult { cudaGraphExecUpdateSuccess, cudaGraphExecUpdateError,
    cudaGraphExecUpdateErrorTopologyChanged };
enum cudaChannelFormatKind { cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat,
    cudaChannelFormatKindNone };
enum cudaResourceType { cudaResourceTypeArray, cudaResourceTypeMipmappedArray, cudaResourceTypeLinear,
    cudaResourceTypePitch2D };
enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };
constexpr int cudaHostAllocDefault = 0, cudaHostAllocPortable = 1, cudaHostAllocMapped = 2, cudaHostAllocWriteCombined =
    4, cudaHostRegisterDefault = 0, cudaHostRegisterPortable = 1, cudaHostRegisterMapped = 2, cudaHostRegisterReadOnly =
    8, cudaStreamDefault = 0, cudaStreamNonBlocking = 1, cudaEventDefault = 0, cudaEventBlockingSync = 1,
    cudaEventDisableTiming = 2, cudaEventInterprocess = 4, cudaDeviceScheduleAuto = 0, cudaDeviceScheduleSpin = 1,
    cudaDeviceScheduleYield = 2, cudaDeviceScheduleBlockingSync = 4, cudaDeviceBlockingSync = 4, cudaDeviceMapHost = 8,
    cudaDeviceLmemResizeToMax = 16, cudaArrayDefault = 0, cudaArrayLayered = 1, cudaArraySurfaceLoadStore = 2,
    cudaArrayCubemap = 4, cudaMemAttachGlobal = 1, cudaMemAttachHost = 2, cudaMemAttachSingle = 4,
    cudaIpcMemLazyEnablePeerAccess = 1, cudaOccupancyDefault = 0, cudaCpuDeviceId = -1, cudaInvalidDeviceId = -2,
    cudaTextureType1D = 1, cudaTextureType2D = 2, cudaTextureType3D = 3;

typedef struct CUstream_st* cudaStream_t;
typedef struct CUevent_st* cudaEvent_t;
typedef struct CUgraph_st* cudaGraph_t;
typedef struct CUgraphNode_st* cudaGraphNode_t;
typedef struct CUgraphExec_st* cudaGraphExec_t;
typedef struct CUmemPoolHandle_st* cudaMemPool_t;
typedef struct cudaArray* cudaArray_t;
typedef const struct cudaArray* cudaArray_const_t;
typedef struct cudaMipmappedArray* cudaMipmappedArray_t;
typedef struct cudaGraphicsResource* cudaGraphicsResource_t;
typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
typedef void (*cudaHostFn_t)(void*);
typedef void (*cudaStreamCallback_t)(cudaStream_t, cudaError_t, void*);
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

struct cudaUUID_t { char bytes[16]; };
struct cudaIpcMemHandle_t { char reserved[64]; };
struct cudaIpcEventHandle_t { char reserved[64]; };
struct cudaMemPoolPtrExportData { unsigned char reserved[64]; };
struct cudaDeviceProp {
    char name[256];
    cudaUUID_t uuid;
    size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor,
        reservedSharedMemPerBlock, memPitch, textureAlignment, texturePitchAlignment, surfaceAlignment;
    int major, minor, multiProcessorCount, warpSize, regsPerBlock, regsPerMultiprocessor, maxThreadsPerBlock,
        maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3], clockRate,
        memoryClockRate, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize, accessPolicyMaxWindowSize, computeMode,
        deviceOverlap, asyncEngineCount, concurrentKernels, kernelExecTimeoutEnabled, integrated, canMapHostMemory,
        unifiedAddressing, managedMemory, concurrentManagedAccess, pageableMemoryAccess, directManagedMemAccessFromHost,
        hostNativeAtomicSupported, hostRegisterSupported, memoryPoolsSupported, cooperativeLaunch,
        cooperativeMultiDeviceLaunch, clusterLaunch, streamPrioritiesSupported, computePreemptionSupported,
        globalL1CacheSupported, localL1CacheSupported, singleToDoublePrecisionPerfRatio, ECCEnabled, tccDriver,
        isMultiGpuBoard, multiGpuBoardGroupID, pciBusID, pciDeviceID, pciDomainID, maxTexture1D, maxTexture1DLinear,
        maxTexture2D[2], maxTexture3D[3], maxTexture1DLayered[2], maxTexture2DLayered[3];
};
struct cudaFuncAttributes {
    size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
    int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes, preferredShmemCarveout;
};
struct cudaPointerAttributes { cudaMemoryType type; int device; void *devicePointer, *hostPointer; };
struct cudaExtent { size_t width, height, depth; };
struct cudaPos { size_t x, y, z; };
struct cudaPitchedPtr { void* ptr; size_t pitch, xsize, ysize; };
struct cudaMemcpy3DParms {
    cudaArray_t srcArray; cudaPos srcPos; cudaPitchedPtr srcPtr;
    cudaArray_t dstArray; cudaPos dstPos; cudaPitchedPtr dstPtr;
    cudaExtent extent; cudaMemcpyKind kind;
};
struct cudaMemLocation { cudaMemLocationType type; int id; };
struct cudaMemAccessDesc { cudaMemLocation location; cudaMemAccessFlags flags; };
struct cudaMemPoolProps {
    cudaMemAllocationType allocType; cudaMemAllocationHandleType handleTypes; cudaMemLocation location;
    void* win32SecurityAttributes; size_t maxSize;
};
struct cudaAccessPolicyWindow { void* base_ptr; size_t num_bytes; float hitRatio; cudaAccessProperty hitProp, missProp; };
union cudaLaunchAttributeValue {
    cudaAccessPolicyWindow accessPolicyWindow; uint3 clusterDim; int cooperative, priority, programmaticStreamSerializationAllowed;
};
typedef cudaLaunchAttributeID cudaStreamAttrID;
typedef cudaLaunchAttributeValue cudaStreamAttrValue, cudaKernelNodeAttrValue;
struct cudaLaunchAttribute { cudaLaunchAttributeID id; cudaLaunchAttributeValue val; };
struct cudaLaunchConfig_t { dim3 gridDim, blockDim; size_t dynamicSmemBytes; cudaStream_t stream; cudaLaunchAttribute* attrs; unsigned numAttrs; };
struct cudaKernelNodeParams { void* func; dim3 gridDim, blockDim; unsigned sharedMemBytes; void **kernelParams, **extra; };
struct cudaMemsetParams { void* dst; size_t pitch; unsigned value, elementSize; size_t width, height; };
struct cudaHostNodeParams { cudaHostFn_t fn; void* userData; };
struct cudaGraphExecUpdateResultInfo { cudaGraphExecUpdateResult result; cudaGraphNode_t errorNode, errorFromNode; };
struct cudaChannelFormatDesc { int x, y, z, w; cudaChannelFormatKind f; };
struct cudaResourceDesc {
    cudaResourceType resType;
    union {
        struct { cudaArray_t array; } array;
        struct { cudaMipmappedArray_t mipmap; } mipmap;
        struct { void* devPtr; cudaChannelFormatDesc desc; size_t sizeInBytes; } linear;
        struct { void* devPtr; cudaChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
    } res;
};
struct cudaTextureDesc {
    cudaTextureAddressMode addressMode[3]; cudaTextureFilterMode filterMode, mipmapFilterMode; cudaTextureReadMode readMode;
    int sRGB, normalizedCoords; unsigned maxAnisotropy; float borderColor[4], minMipmapLevelClamp, maxMipmapLevelClamp;
};

// What clang makes of <<< >>>.
extern "C" cudaError_t __hipPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
template <class T> cudaChannelFormatDesc cudaCreateChannelDesc();

#ifdef __HEDDLE_PROGRAM__
#include "../../runtime/cuda_overloads.h"
extern "C" int heddleLacks(const char* name);
// Any other form of a call fits better than this one.
#define __HEDDLE_CALL(name) template <int = 0> cudaError_t cuda##name(...) { return cudaError_t(heddleLacks("cuda" #name)); }
#else
cudaExtent make_cudaExtent(size_t, size_t, size_t);
cudaPos make_cudaPos(size_t, size_t, size_t);
cudaPitchedPtr make_cudaPitchedPtr(void*, size_t, size_t, size_t);
cudaChannelFormatDesc cudaCreateChannelDesc(int, int, int, int, cudaChannelFormatKind);
const char* cudaGetErrorName(cudaError_t);
const char* cudaGetErrorString(cudaError_t);
// These two are handed to smart pointers.
cudaError_t cudaFree(void*);
cudaError_t cudaFreeHost(void*);
// These take `{1, 2}` or a template kernel, from which no type can be deduced.
cudaError_t cudaLaunchCooperativeKernel(const void*, dim3, dim3, void**, size_t = 0, cudaStream_t = nullptr);
cudaError_t cudaLaunchKernel(const void*, dim3, dim3, void**, size_t = 0, cudaStream_t = nullptr);
template <class... Parameters, class... Arguments> cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t*, void (*)(Parameters...), Arguments&&...) { return {}; }
#define __HEDDLE_CALL(name) template <class... Arguments> cudaError_t cuda##name(Arguments&&...) { return {}; }
#endif
__HEDDLE_EACH(__HEDDLE_CALL, BindTexture, BindTextureToArray, ChooseDevice, CreateSurfaceObject, CreateTextureObject,
    CtxResetPersistingL2Cache, DestroySurfaceObject, DestroyTextureObject)
__HEDDLE_EACH(__HEDDLE_CALL, DeviceCanAccessPeer, DeviceDisablePeerAccess, DeviceEnablePeerAccess, DeviceGetAttribute,
    DeviceGetByPCIBusId, DeviceGetCacheConfig, DeviceGetDefaultMemPool, DeviceGetLimit)
__HEDDLE_EACH(__HEDDLE_CALL, DeviceGetMemPool, DeviceGetP2PAttribute, DeviceGetPCIBusId, DeviceGetSharedMemConfig,
    DeviceGetStreamPriorityRange, DeviceReset, DeviceSetCacheConfig, DeviceSetLimit)
__HEDDLE_EACH(__HEDDLE_CALL, DeviceSetMemPool, DeviceSetSharedMemConfig, DeviceSynchronize, DriverGetVersion,
    EventCreate, EventCreateWithFlags, EventDestroy, EventElapsedTime)
__HEDDLE_EACH(__HEDDLE_CALL, EventQuery, EventRecord, EventRecordWithFlags, EventSynchronize, FreeArray, FreeAsync,
    FuncGetAttributes, FuncSetAttribute)
__HEDDLE_EACH(__HEDDLE_CALL, FuncSetCacheConfig, FuncSetSharedMemConfig, GetDevice, GetDeviceCount, GetDeviceFlags,
    GetDeviceProperties, GetLastError, GetSymbolAddress)
__HEDDLE_EACH(__HEDDLE_CALL, GetSymbolSize, GraphAddChildGraphNode, GraphAddDependencies, GraphAddEmptyNode,
    GraphAddHostNode, GraphAddKernelNode, GraphAddMemcpyNode, GraphAddMemcpyNode1D)
__HEDDLE_EACH(__HEDDLE_CALL, GraphAddMemsetNode, GraphClone, GraphCreate, GraphDebugDotPrint, GraphDestroy,
    GraphExecDestroy, GraphExecKernelNodeSetParams, GraphExecUpdate)
__HEDDLE_EACH(__HEDDLE_CALL, GraphGetNodes, GraphGetRootNodes, GraphInstantiate, GraphInstantiateWithFlags,
    GraphKernelNodeGetParams, GraphKernelNodeSetParams, GraphLaunch, GraphNodeGetType)
__HEDDLE_EACH(__HEDDLE_CALL, GraphUpload, GraphicsMapResources, GraphicsResourceGetMappedPointer,
    GraphicsUnmapResources, GraphicsUnregisterResource, HostAlloc, HostGetDevicePointer, HostGetFlags)
__HEDDLE_EACH(__HEDDLE_CALL, HostRegister, HostUnregister, IpcCloseMemHandle, IpcGetEventHandle, IpcGetMemHandle,
    IpcOpenEventHandle, IpcOpenMemHandle, LaunchCooperativeKernel)
__HEDDLE_EACH(__HEDDLE_CALL, LaunchHostFunc, LaunchKernel, Malloc, Malloc3D, Malloc3DArray, MallocArray, MallocAsync,
    MallocFromPoolAsync)
__HEDDLE_EACH(__HEDDLE_CALL, MallocHost, MallocManaged, MallocPitch, MemAdvise, MemGetInfo, MemPoolCreate,
    MemPoolDestroy, MemPoolExportPointer)
__HEDDLE_EACH(__HEDDLE_CALL, MemPoolExportToShareableHandle, MemPoolGetAccess, MemPoolGetAttribute,
    MemPoolImportFromShareableHandle, MemPoolImportPointer, MemPoolSetAccess, MemPoolSetAttribute, MemPoolTrimTo)
__HEDDLE_EACH(__HEDDLE_CALL, MemPrefetchAsync, MemRangeGetAttribute, Memcpy, Memcpy2D, Memcpy2DAsync, Memcpy2DFromArray,
    Memcpy2DToArray, Memcpy3D)
__HEDDLE_EACH(__HEDDLE_CALL, Memcpy3DAsync, MemcpyAsync, MemcpyFromArray, MemcpyFromSymbol, MemcpyFromSymbolAsync,
    MemcpyPeer, MemcpyPeerAsync, MemcpyToArray)
__HEDDLE_EACH(__HEDDLE_CALL, MemcpyToSymbol, MemcpyToSymbolAsync, Memset, Memset2D, Memset2DAsync, Memset3D,
    MemsetAsync, OccupancyAvailableDynamicSMemPerBlock)
__HEDDLE_EACH(__HEDDLE_CALL, OccupancyMaxActiveBlocksPerMultiprocessor,
    OccupancyMaxActiveBlocksPerMultiprocessorWithFlags, OccupancyMaxPotentialBlockSize,
    OccupancyMaxPotentialBlockSizeVariableSMem, PeekAtLastError, PointerGetAttributes, ProfilerStart, ProfilerStop)
__HEDDLE_EACH(__HEDDLE_CALL, RuntimeGetVersion, SetDevice, SetDeviceFlags, StreamAddCallback, StreamAttachMemAsync,
    StreamBeginCapture, StreamCreate, StreamCreateWithFlags)
__HEDDLE_EACH(__HEDDLE_CALL, StreamCreateWithPriority, StreamDestroy, StreamEndCapture, StreamGetAttribute,
    StreamGetCaptureInfo, StreamGetFlags, StreamGetPriority, StreamIsCapturing)
__HEDDLE_EACH(__HEDDLE_CALL, StreamQuery, StreamSetAttribute, StreamSynchronize, StreamWaitEvent, ThreadExit,
    ThreadSetCacheConfig, ThreadSynchronize, UnbindTexture)
