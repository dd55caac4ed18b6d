// Arrays, copies in three dimensions, textures and surfaces.
#ifdef HEDDLE_DEFINES_CALLS
namespace {
Format formatOf(const GPU(ChannelFormatDesc)& channels) { return {(channels.x != 0) + (channels.y != 0) + (channels.z != 0) + (channels.w != 0), channels.x, int(channels.f)}; }

size_t texelBytes(const Format& format) { return size_t(format.channels) * format.bits / 8; }

GPU(ChannelFormatDesc) channelsOf(const Format& format) {
    const auto bits = [&](int channel) { return channel < format.channels ? format.bits : 0; };
    return {bits(0), bits(1), bits(2), bits(3), GPU(ChannelFormatKind)(format.kind)};
}

// `across` is in bytes.
Place inArray(const void* handle, size_t across, size_t down, size_t deep = 0) {
    const Array& array = arrayOf(handle);
    return {static_cast<char*>(array.start) + (deep * array.height + down) * array.pitch + across, array.pitch, array.height};
}

// The older calls take an array as one run of bytes.
Copy asRows(const void* handle, size_t across, size_t down, const void* other, size_t bytes, bool isToArray) {
    const size_t width = std::min(bytes, arrayOf(handle).width * texelBytes(arrayOf(handle).format));
    if (bytes > width && (across != 0 || bytes % width != 0))
        lack("a part of a row");
    const Place array = inArray(handle, across, down), plain{other, width};
    return {isToArray ? array : plain, isToArray ? plain : array, width, width == 0 ? 0 : bytes / width};
}

Copy volumeOf(const GPU(Memcpy3DParms)* given) {
    const GPU(Memcpy3DParms)& copy = out(given);
    const void* array = copy.srcArray != nullptr ? copy.srcArray : copy.dstArray;
    const size_t unit = array != nullptr ? texelBytes(arrayOf(array).format) : 1;
    const auto place = [&](const void* handle, const GPU(PitchedPtr)& plain, const GPU(Pos)& at) {
        return handle != nullptr ? inArray(handle, at.x * unit, at.y, at.z)
                                 : Place{static_cast<char*>(plain.ptr) + (at.z * plain.ysize + at.y) * plain.pitch + at.x, plain.pitch, plain.ysize};
    };
    return {place(copy.dstArray, copy.dstPtr, copy.dstPos), place(copy.srcArray, copy.srcPtr, copy.srcPos), copy.extent.width * unit, copy.extent.height, copy.extent.depth, int(copy.kind)};
}

Array texelsOf(const GPU(ResourceDesc)& resource) {
    const auto& linear = resource.res.linear;
    const auto& pitched = resource.res.pitch2D;
    if (resource.resType == GPU(ResourceTypeLinear))
        return {linear.devPtr, 0, linear.sizeInBytes / std::max<size_t>(texelBytes(formatOf(linear.desc)), 1), 1, 1, formatOf(linear.desc)};
    if (resource.resType == GPU(ResourceTypePitch2D))
        return {pitched.devPtr, pitched.pitchInBytes, pitched.width, pitched.height, 1, formatOf(pitched.desc)};
    if (resource.resType != GPU(ResourceTypeArray))
        lack("mipmaps");
    return arrayOf(resource.res.array.array);
}

Sampling samplingOf(const GPU(TextureDesc)& given, const GPU(ResourceDesc)& resource) {
    if (given.sRGB != 0)
        lack("sRGB");
    Sampling sampling{{given.addressMode[0], given.addressMode[1], given.addressMode[2]},
                      given.filterMode == GPU(FilterModeLinear) && resource.resType != GPU(ResourceTypeLinear),
                      given.normalizedCoords != 0, given.readMode == GPU(ReadModeNormalizedFloat)};
    std::copy_n(given.borderColor, 4, sampling.border);
    return sampling;
}
} // namespace
#endif

FUNCTION(GPU(ChannelFormatDesc), GPU(CreateChannelDesc), (int x, int y, int z, int w, GPU(ChannelFormatKind) kind), return {x, y, z, w, kind})
CALL(MallocArray, (GPU(Array_t)* array, const GPU(ChannelFormatDesc)* channels, size_t width, size_t height OR(0), unsigned OR(0)),
     out(array) = reinterpret_cast<GPU(Array_t)>(createArray(formatOf(out(channels)), width, height, 0)))
CALL(Malloc3DArray, (GPU(Array_t)* array, const GPU(ChannelFormatDesc)* channels, GPU(Extent) extent, unsigned OR(0)),
     out(array) = reinterpret_cast<GPU(Array_t)>(createArray(formatOf(out(channels)), extent.width, extent.height, extent.depth)))
CALL(FreeArray, (GPU(Array_t) array), destroyArray(array))
CALL(GetChannelDesc, (GPU(ChannelFormatDesc)* channels, GPU(Array_const_t) array), out(channels) = channelsOf(arrayOf(array).format))
CALL(MemcpyToArray, (GPU(Array_t) to, size_t across, size_t down, const void* from, size_t bytes, GPU(MemcpyKind)), submit(nullptr, asRows(to, across, down, from, bytes, true), true))
CALL(MemcpyFromArray, (void* to, GPU(Array_const_t) from, size_t across, size_t down, size_t bytes, GPU(MemcpyKind)), submit(nullptr, asRows(from, across, down, to, bytes, false), true))
CALL(Memcpy2DToArray, (GPU(Array_t) to, size_t across, size_t down, const void* from, size_t pitch, size_t width, size_t height, GPU(MemcpyKind)),
     submit(nullptr, Copy{inArray(to, across, down), {from, pitch}, width, height}, true))
CALL(Memcpy2DToArrayAsync, (GPU(Array_t) to, size_t across, size_t down, const void* from, size_t pitch, size_t width, size_t height, GPU(MemcpyKind), GPU(Stream_t) stream OR(nullptr)),
     submit(stream, Copy{inArray(to, across, down), {from, pitch}, width, height}))
CALL(Memcpy2DFromArray, (void* to, size_t pitch, GPU(Array_const_t) from, size_t across, size_t down, size_t width, size_t height, GPU(MemcpyKind)),
     submit(nullptr, Copy{{to, pitch}, inArray(from, across, down), width, height}, true))
CALL(Memcpy3D, (const GPU(Memcpy3DParms)* copy), submit(nullptr, volumeOf(copy), true))
CALL(Memcpy3DAsync, (const GPU(Memcpy3DParms)* copy, GPU(Stream_t) stream OR(nullptr)), submit(stream, volumeOf(copy)))
CALL(CreateTextureObject, (GPU(TextureObject_t)* texture, const GPU(ResourceDesc)* resource, const GPU(TextureDesc)* sampling, const void* view),
     if (view != nullptr) lack("a view");
     out(texture) = GPU(TextureObject_t)(createTexture(texelsOf(out(resource)), samplingOf(out(sampling), *resource))))
CALL(CreateSurfaceObject, (GPU(SurfaceObject_t)* surface, const GPU(ResourceDesc)* resource), out(surface) = GPU(SurfaceObject_t)(createTexture(texelsOf(out(resource)), {})))
CALL(DestroyTextureObject, (GPU(TextureObject_t) texture), destroyTexture((unsigned long long)texture))
CALL(DestroySurfaceObject, (GPU(SurfaceObject_t) surface), destroyTexture((unsigned long long)surface))
