#include "resources/compat/runtime/heddle_device.h"

#include <algorithm>
#include <array>

namespace heddle::device {
namespace {

struct ErrorWords {
    int status;
    std::array<const char*, 3> names; ///< By Api.
    const char* text;
};

constexpr auto errorWords = std::to_array<ErrorWords>({
    {0, {"cudaSuccess", "hipSuccess", "CUDA_SUCCESS"}, "no error"},
    {1, {"cudaErrorInvalidValue", "hipErrorInvalidValue", "CUDA_ERROR_INVALID_VALUE"}, "invalid argument"},
    {2, {"cudaErrorMemoryAllocation", "hipErrorOutOfMemory", "CUDA_ERROR_OUT_OF_MEMORY"}, "out of memory"},
    {9,
     {"cudaErrorInvalidConfiguration", "hipErrorInvalidConfiguration", "CUDA_ERROR_INVALID_VALUE"},
     "invalid configuration argument"},
    {12,
     {"cudaErrorInvalidPitchValue", "hipErrorInvalidPitchValue", "CUDA_ERROR_INVALID_VALUE"},
     "invalid pitch argument"},
    {13, {"cudaErrorInvalidSymbol", "hipErrorInvalidSymbol", "CUDA_ERROR_NOT_FOUND"}, "invalid device symbol"},
    {20,
     {"cudaErrorInvalidChannelDescriptor", "hipErrorInvalidValue", "CUDA_ERROR_INVALID_VALUE"},
     "invalid channel descriptor"},
    {21,
     {"cudaErrorInvalidMemcpyDirection", "hipErrorInvalidMemcpyDirection", "CUDA_ERROR_INVALID_VALUE"},
     "invalid copy direction for memcpy"},
    {26,
     {"cudaErrorInvalidFilterSetting", "hipErrorInvalidValue", "CUDA_ERROR_INVALID_VALUE"},
     "linear filtering not supported for non-float type"},
    {98,
     {"cudaErrorInvalidDeviceFunction", "hipErrorInvalidDeviceFunction", "CUDA_ERROR_INVALID_HANDLE"},
     "invalid device function"},
    {100, {"cudaErrorNoDevice", "hipErrorNoDevice", "CUDA_ERROR_NO_DEVICE"}, "no capable device is detected"},
    {101, {"cudaErrorInvalidDevice", "hipErrorInvalidDevice", "CUDA_ERROR_INVALID_DEVICE"}, "invalid device ordinal"},
    {200,
     {"cudaErrorInvalidKernelImage", "hipErrorInvalidImage", "CUDA_ERROR_INVALID_IMAGE"},
     "device kernel image is invalid"},
    {209,
     {"cudaErrorNoKernelImageForDevice", "hipErrorNoBinaryForGpu", "CUDA_ERROR_NO_BINARY_FOR_GPU"},
     "no kernel image is available for execution on the device"},
    {215,
     {"cudaErrorUnsupportedLimit", "hipErrorUnsupportedLimit", "CUDA_ERROR_UNSUPPORTED_LIMIT"},
     "limit is not supported on this architecture"},
    {301, {"cudaErrorFileNotFound", "hipErrorFileNotFound", "CUDA_ERROR_FILE_NOT_FOUND"}, "file not found"},
    {400,
     {"cudaErrorInvalidResourceHandle", "hipErrorInvalidHandle", "CUDA_ERROR_INVALID_HANDLE"},
     "invalid resource handle"},
    {401,
     {"cudaErrorIllegalState", "hipErrorIllegalState", "CUDA_ERROR_ILLEGAL_STATE"},
     "the operation cannot be performed in the present state"},
    {500, {"cudaErrorSymbolNotFound", "hipErrorNotFound", "CUDA_ERROR_NOT_FOUND"}, "named symbol not found"},
    {600, {"cudaErrorNotReady", "hipErrorNotReady", "CUDA_ERROR_NOT_READY"}, "device not ready"},
    {700,
     {"cudaErrorIllegalAddress", "hipErrorIllegalAddress", "CUDA_ERROR_ILLEGAL_ADDRESS"},
     "an illegal memory access was encountered"},
    {701,
     {"cudaErrorLaunchOutOfResources", "hipErrorLaunchOutOfResources", "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES"},
     "too many resources requested for launch"},
    {702,
     {"cudaErrorLaunchTimeout", "hipErrorLaunchTimeOut", "CUDA_ERROR_LAUNCH_TIMEOUT"},
     "the launch timed out and was terminated"},
    {710, {"cudaErrorAssert", "hipErrorAssert", "CUDA_ERROR_ASSERT"}, "device-side assert triggered"},
    {712,
     {"cudaErrorHostMemoryAlreadyRegistered", "hipErrorHostMemoryAlreadyRegistered",
      "CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED"},
     "part or all of the requested memory range is already mapped"},
    {713,
     {"cudaErrorHostMemoryNotRegistered", "hipErrorHostMemoryNotRegistered", "CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED"},
     "pointer does not correspond to a registered memory region"},
    {716,
     {"cudaErrorMisalignedAddress", "hipErrorIllegalAddress", "CUDA_ERROR_MISALIGNED_ADDRESS"},
     "misaligned address"},
    {719,
     {"cudaErrorLaunchFailure", "hipErrorLaunchFailure", "CUDA_ERROR_LAUNCH_FAILED"},
     "unspecified launch failure"},
    {720,
     {"cudaErrorCooperativeLaunchTooLarge", "hipErrorCooperativeLaunchTooLarge",
      "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE"},
     "too many blocks in cooperative launch"},
    {801, {"cudaErrorNotSupported", "hipErrorNotSupported", "CUDA_ERROR_NOT_SUPPORTED"}, "operation not supported"},
    {900,
     {"cudaErrorStreamCaptureUnsupported", "hipErrorStreamCaptureUnsupported", "CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED"},
     "operation not permitted when stream is capturing"},
    {901,
     {"cudaErrorStreamCaptureInvalidated", "hipErrorStreamCaptureInvalidated", "CUDA_ERROR_STREAM_CAPTURE_INVALIDATED"},
     "operation failed due to a previous error during capture"},
    {903,
     {"cudaErrorStreamCaptureUnmatched", "hipErrorStreamCaptureUnmatched", "CUDA_ERROR_STREAM_CAPTURE_UNMATCHED"},
     "the capture was not ended in the same stream as it began"},
    {904,
     {"cudaErrorStreamCaptureUnjoined", "hipErrorStreamCaptureUnjoined", "CUDA_ERROR_STREAM_CAPTURE_UNJOINED"},
     "capturing stream has unjoined work"},
    {906,
     {"cudaErrorStreamCaptureImplicit", "hipErrorStreamCaptureImplicit", "CUDA_ERROR_STREAM_CAPTURE_IMPLICIT"},
     "operation would make the legacy stream depend on a capturing blocking stream"},
    {910,
     {"cudaErrorGraphExecUpdateFailure", "hipErrorGraphExecUpdateFailure", "CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE"},
     "the graph update was not performed because it included changes which violated constraints specific to "
     "instantiated graph update"},
    {912,
     {"cudaErrorInvalidClusterSize", "hipErrorInvalidValue", "CUDA_ERROR_INVALID_CLUSTER_SIZE"},
     "a kernel launch error has occurred due to cluster misconfiguration"},
});

constexpr const char* unknownError = "unrecognized error code";

} // namespace

const char* errorName(Api api, int status) {
    const auto* found = std::ranges::find(errorWords, status, &ErrorWords::status);
    return found == errorWords.end() ? unknownError
                                     : found->names.at(static_cast<std::size_t>(api) % found->names.size());
}

const char* errorText(Api /*api*/, int status) {
    const auto* found = std::ranges::find(errorWords, status, &ErrorWords::status);
    return found == errorWords.end() ? unknownError : found->text;
}

} // namespace heddle::device
