// The files named *_calls.h list the calls of the two runtimes and their libraries, each once for both vendors. With
// HEDDLE_DEFINES_CALLS they define them, and otherwise they are the declarations in Heddle's own headers.
// HEDDLE_FOR_HIP chooses the vendor. end_calls.h takes these macros back.
#pragma push_macro("GPU")
#pragma push_macro("FUNCTION")
#pragma push_macro("CALL")
#pragma push_macro("OR")
#undef GPU
#undef FUNCTION
#undef CALL
#undef OR

#ifdef HEDDLE_FOR_HIP
#define GPU(name) hip##name
#define HEDDLE_API heddle::device::Api::Hip
#else
#define GPU(name) cuda##name
#define HEDDLE_API heddle::device::Api::Cuda
#endif

#define HEDDLE_QUOTED(name) #name
#ifndef HEDDLE_DEFINES_CALLS
#define OR(value) = value
#define FUNCTION(Result, name, parameters, ...) Result name parameters;
#elif defined(HEDDLE_OWN_HEADERS)
#define OR(value)
#define FUNCTION(Result, name, parameters, ...) Result name parameters { using namespace heddle::device; __VA_ARGS__; }
#else
// Under a name of its own, a definition cannot conflict with a declaration that differs a little between versions.
#define OR(value)
#define FUNCTION(Result, name, parameters, ...)                                                                       \
    namespace defined {                                                                                               \
    Result name parameters asm(HEDDLE_QUOTED(name));                                                                  \
    Result name parameters { using namespace heddle::device; __VA_ARGS__; }                                           \
    }
#endif
#define HEDDLE_CALL(Result, api, name, parameters, ...) FUNCTION(Result, name, parameters, return Result(call(HEDDLE_QUOTED(name), api, [&] { __VA_ARGS__; })))
#define CALL(name, parameters, ...) HEDDLE_CALL(GPU(Error_t), HEDDLE_API, GPU(name), parameters, __VA_ARGS__)
