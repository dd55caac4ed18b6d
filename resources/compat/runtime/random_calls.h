// The host's calls of cuRAND and hipRAND. They have C's linkage whichever header declares them, and take plain types.
#ifdef HEDDLE_FOR_HIP
#define HEDDLE_RANDOM_NAME(name) hiprand##name
#else
#define HEDDLE_RANDOM_NAME(name) curand##name
#endif

namespace {
struct Generator { unsigned long long seed = 0, position = 0; void* stream = nullptr; unsigned dimensions = 0; };

Generator& generatorOf(void* handle) { return out(static_cast<Generator*>(handle)); }

void draw(void* handle, void* to, int type, size_t count, Distribution distribution, double mean = 0, double deviation = 1) {
    Generator& generator = generatorOf(handle);
        if (generator.dimensions == 0) {
        generate(generator.stream, {to, type, long(count)}, distribution, mean, deviation, generator.seed, generator.position);
    } else {
        if (distribution != Distribution::Uniform)
            lack("a quasirandom generator");
        if (count % generator.dimensions != 0)
            refuse(InvalidValue);
        count /= generator.dimensions;
        spread(generator.stream, {to, type, long(count), long(generator.dimensions), 1, long(count)}, generator.position);
    }

    generator.position += count;
}
} // namespace

// Two sets of definitions may have these, hence the weak ones. A failure is the libraries' "launch failure".
#define HEDDLE_RANDOM_NAMED(name, parameters, ...)                                                                    \
    extern "C" __attribute__((weak)) int name parameters { return call(HEDDLE_QUOTED(name), Api::Library, [&] { __VA_ARGS__; }) == Success ? 0 : 201; }
#define RANDOM(name, parameters, ...) HEDDLE_RANDOM_NAMED(HEDDLE_RANDOM_NAME(name), parameters, __VA_ARGS__)
#define HEDDLE_CREATES(name) RANDOM(name, (void** handle, int kind), out(handle) = new Generator{0, 0, nullptr, kind / 100 == 2 || kind / 100 == 5})
HEDDLE_CREATES(CreateGenerator) HEDDLE_CREATES(CreateGeneratorHost)
RANDOM(DestroyGenerator, (void* handle), delete &generatorOf(handle))
RANDOM(SetStream, (void* handle, void* stream), generatorOf(handle).stream = stream)
RANDOM(SetPseudoRandomGeneratorSeed, (void* handle, unsigned long long seed), generatorOf(handle).seed = seed, generatorOf(handle).position = 0)
RANDOM(SetQuasiRandomGeneratorDimensions, (void* handle, unsigned count), if (count == 0 || generatorOf(handle).dimensions == 0) refuse(InvalidValue); generatorOf(handle).dimensions = count)
RANDOM(SetGeneratorOffset, (void* handle, unsigned long long position), generatorOf(handle).position = position)
RANDOM(Generate, (void* handle, unsigned* to, size_t count), draw(handle, to, 12, count, Distribution::Bits))
#define HEDDLE_DRAWS(suffix, T, type)                                                                                 \
    RANDOM(GenerateUniform##suffix, (void* handle, T* to, size_t count), draw(handle, to, type, count, Distribution::Uniform)) \
    RANDOM(GenerateNormal##suffix, (void* handle, T* to, size_t count, T mean, T deviation), draw(handle, to, type, count, Distribution::Normal, mean, deviation)) \
    RANDOM(GenerateLogNormal##suffix, (void* handle, T* to, size_t count, T mean, T deviation), draw(handle, to, type, count, Distribution::LogNormal, mean, deviation))
HEDDLE_DRAWS(, float, 0) HEDDLE_DRAWS(Double, double, 1)
