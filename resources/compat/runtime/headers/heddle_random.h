// The common calls of the random-number libraries on the host, under the names that these two macros make.
typedef struct HEDDLE_RANDOM(Generator_st)* HEDDLE_RANDOM(Generator_t);
typedef enum { HEDDLE_RANDOM_CONSTANT(STATUS_SUCCESS), HEDDLE_RANDOM_CONSTANT(STATUS_LAUNCH_FAILURE) = 201 } HEDDLE_RANDOM(Status_t);
typedef enum {
    HEDDLE_RANDOM_CONSTANT(RNG_PSEUDO_DEFAULT) = 100, HEDDLE_RANDOM_CONSTANT(RNG_PSEUDO_XORWOW), HEDDLE_RANDOM_CONSTANT(RNG_PSEUDO_MRG32K3A),
    HEDDLE_RANDOM_CONSTANT(RNG_PSEUDO_MTGP32), HEDDLE_RANDOM_CONSTANT(RNG_PSEUDO_MT19937), HEDDLE_RANDOM_CONSTANT(RNG_PSEUDO_PHILOX4_32_10),
    HEDDLE_RANDOM_CONSTANT(RNG_QUASI_DEFAULT) = 200, HEDDLE_RANDOM_CONSTANT(RNG_QUASI_SOBOL32)
} HEDDLE_RANDOM(RngType_t);

#define HEDDLE_DECLARES(name, ...) extern "C" HEDDLE_RANDOM(Status_t) HEDDLE_RANDOM(name)(__VA_ARGS__);
#define HEDDLE_ON_GENERATOR(name, ...) HEDDLE_DECLARES(name, HEDDLE_RANDOM(Generator_t), ##__VA_ARGS__)
HEDDLE_DECLARES(CreateGenerator, HEDDLE_RANDOM(Generator_t)*, HEDDLE_RANDOM(RngType_t))
HEDDLE_DECLARES(CreateGeneratorHost, HEDDLE_RANDOM(Generator_t)*, HEDDLE_RANDOM(RngType_t))
HEDDLE_ON_GENERATOR(DestroyGenerator) HEDDLE_ON_GENERATOR(SetStream, void*) HEDDLE_ON_GENERATOR(Generate, unsigned*, size_t)
HEDDLE_ON_GENERATOR(SetPseudoRandomGeneratorSeed, unsigned long long) HEDDLE_ON_GENERATOR(SetGeneratorOffset, unsigned long long)
HEDDLE_ON_GENERATOR(SetQuasiRandomGeneratorDimensions, unsigned)
HEDDLE_ON_GENERATOR(GenerateUniform, float*, size_t) HEDDLE_ON_GENERATOR(GenerateUniformDouble, double*, size_t)
HEDDLE_ON_GENERATOR(GenerateNormal, float*, size_t, float, float) HEDDLE_ON_GENERATOR(GenerateNormalDouble, double*, size_t, double, double)
HEDDLE_ON_GENERATOR(GenerateLogNormal, float*, size_t, float, float) HEDDLE_ON_GENERATOR(GenerateLogNormalDouble, double*, size_t, double, double)
#undef HEDDLE_RANDOM
#undef HEDDLE_RANDOM_CONSTANT
