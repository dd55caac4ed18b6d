// Reads textures in every mode, and copies through a tensor map. textures.txt is what an H100 printed.
#include "both.h"

#include <cuda.h>

__global__ void sample(cudaTextureObject_t texture, float scale, float* out) {
    out[threadIdx.x] = tex2D<float>(texture, (int(threadIdx.x) * 0.8125f - 3) * scale, (5 - int(threadIdx.x) * 0.5625f) * scale);
}

__global__ void others(cudaTextureObject_t bytes, cudaTextureObject_t layers, cudaTextureObject_t cube, cudaTextureObject_t volume, cudaTextureObject_t flat, float* out) {
    const int i = threadIdx.x;
    const float4 around = tex2Dgather<float4>(flat, 1.2f + i, 1.9f);
    const float values[] = {tex1Dfetch<float>(bytes, 3 * i - 1), tex2DLayered<float>(layers, 1.5f, 0.5f, 2 * i),
                            texCubemap<float>(cube, i - 1.5f, 0.7f - 0.9f * (i % 2), 0.3f - 0.6f * i), tex3D<float>(volume, 1.25f, 0.75f, 0.5f + 1.25f * i),
                            around.x + 100 * around.y - 10000 * (around.z - around.w)};
    for (int kind = 0; kind < 5; ++kind)
        out[4 * kind + i] = values[kind];
}

__global__ void shift(cudaSurfaceObject_t surface, float* out) {
    out[threadIdx.x] = surf2Dread<float>(surface, 4 * threadIdx.x, 1, cudaBoundaryModeZero) + 100 * surf2Dread<float>(surface, 4 * threadIdx.x, 9, cudaBoundaryModeClamp);
    surf2Dwrite(-1.0f * threadIdx.x, surface, 4 * threadIdx.x, 0, cudaBoundaryModeZero);
}

__global__ void tiles(const __grid_constant__ CUtensorMap map, float* out) {
    __shared__ alignas(1024) float tile[8 * 32];
    __shared__ alignas(8) unsigned long long barrier;
    const unsigned place = __cvta_generic_to_shared(tile), gate = __cvta_generic_to_shared(&barrier);
    asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;"
                 "mbarrier.arrive.expect_tx.shared.b64 _, [%0], 1024;"
                 "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2, {%3, %4}], [%0];"
                 "{ .reg .pred done; again: mbarrier.try_wait.parity.shared.b64 done, [%0], 0; @!done bra again; }"
                 ::"r"(gate), "r"(place), "l"(&map), "r"(12), "r"(-1) : "memory");
    for (int i = 0; i < 20; ++i)
        out[i] = tile[13 * i];
    asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %1}], [%2]; cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;"
                 ::"l"(&map), "r"(0), "r"(place) : "memory");
}

std::vector<float> counting(int count) {
    std::vector<float> values(count);
    for (int i = 0; i < count; ++i)
        values[i] = i * 7 % 61;
    return values;
}

cudaResourceDesc arrayOf(size_t depth, unsigned flags) {
    std::vector<float> values = counting(96);
    const cudaChannelFormatDesc channels = cudaCreateChannelDesc<float>();
    cudaResourceDesc resource{cudaResourceTypeArray};
    CHECK(cudaMalloc3DArray(&resource.res.array.array, &channels, {4, 4, depth}, flags));
    cudaMemcpy3DParms copy{};
    copy.srcPtr = {values.data(), 16, 4, 4}, copy.dstArray = resource.res.array.array, copy.extent = {4, 4, depth == 0 ? 1 : depth}, copy.kind = cudaMemcpyHostToDevice;
    CHECK(cudaMemcpy3D(&copy));
    return resource;
}

cudaTextureObject_t textureOf(const cudaResourceDesc& resource, int edge = cudaAddressModeClamp, int filter = 0, int normalised = 0) {
    cudaTextureDesc sampling{};
    sampling.addressMode[0] = sampling.addressMode[1] = sampling.addressMode[2] = cudaTextureAddressMode(edge);
    sampling.filterMode = cudaTextureFilterMode(filter), sampling.normalizedCoords = normalised, sampling.borderColor[0] = 99;
    sampling.readMode = resource.resType == cudaResourceTypeLinear ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
    cudaTextureObject_t texture = 0;
    CHECK(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
    return texture;
}

int main() {
    float *out = nullptr, *matrix = nullptr;
    CHECK(cudaMalloc(&out, 80));
    CHECK(cudaMalloc(&matrix, 4 * 40 * 6));
    CHECK(cudaMemcpy(matrix, counting(240).data(), 4 * 240, cudaMemcpyHostToDevice));
    const cudaResourceDesc flat = arrayOf(0, cudaArraySurfaceLoadStore);
    for (int mode = 0; mode < 16; ++mode) {
        sample<<<1, 14>>>(textureOf(flat, mode % 4, mode / 4 % 2, mode / 8), mode < 8 ? 1 : 0.25f, out);
        show("sampled", out, 14);
    }
    cudaResourceDesc bytes{cudaResourceTypeLinear};
    bytes.res.linear = {matrix, cudaCreateChannelDesc<unsigned char>(), 8};
    others<<<1, 4>>>(textureOf(bytes), textureOf(arrayOf(6, cudaArrayLayered)), textureOf(arrayOf(6, cudaArrayCubemap), cudaAddressModeClamp, 0, 1),
                     textureOf(arrayOf(6, 0), cudaAddressModeClamp, 1), textureOf(arrayOf(0, cudaArrayTextureGather)), out);
    show("fetched, layered, cube, volume and gathered", out, 20);
    cudaSurfaceObject_t surface = 0;
    CHECK(cudaCreateSurfaceObject(&surface, &flat));
    shift<<<1, 6>>>(surface, out);
    show("surface", out, 6);
    CHECK(cudaMemcpy2DFromArray(out, 16, flat.res.array.array, 0, 0, 16, 1, cudaMemcpyDeviceToDevice));
    show("written", out, 4);

    CUtensorMap map;
    const cuuint64_t extent[] = {40, 6}, strides[] = {160};
    const cuuint32_t box[] = {32, 8}, steps[] = {1, 1};
    for (const CUtensorMapSwizzle swizzle : {CU_TENSOR_MAP_SWIZZLE_NONE, CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_SWIZZLE_32B}) {
        const int status = cuTensorMapEncodeTiled(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 2, matrix, extent, strides, box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE,
                                                  swizzle, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
        std::printf("encoding: %d\n", status);
        if (status == 0)
            tiles<<<1, 1>>>(map, out);
        show("tile", out, 20);
        show("stored", matrix + 105, 20);
    }
}
