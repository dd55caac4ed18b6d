// cuBLAS and hipBLAS, which are served on the host. Their matrices are stored by columns.
#ifdef HEDDLE_FOR_HIP
#define HEDDLE_BLAS(name) hipblas##name
#define HEDDLE_BLAS_CONSTANT(name) HIPBLAS_##name

#else
#define HEDDLE_BLAS(name) cublas##name
#define HEDDLE_BLAS_CONSTANT(name) CUBLAS_##name

#endif
#define HEDDLE_HANDLE HEDDLE_BLAS(Handle_t) handle
#define HEDDLE_TURNS HEDDLE_BLAS(Operation_t) turnA, HEDDLE_BLAS(Operation_t) turnB
#define HEDDLE_BLAS_NAMED(name, parameters, ...) FUNCTION(HEDDLE_BLAS(Status_t), name, parameters, return blasStatus(call(HEDDLE_QUOTED(name), Api::Library, [&] { __VA_ARGS__; })))
#define HEDDLE_BLAS_CALL(name, parameters, ...) HEDDLE_BLAS_NAMED(HEDDLE_BLAS(name), parameters, __VA_ARGS__)

#ifdef HEDDLE_DEFINES_CALLS
namespace {
struct Blas { void* stream = nullptr; int pointerMode = 0, mathMode = 0; };

Blas& blasOf(void* handle) { return out(static_cast<Blas*>(handle)); }

HEDDLE_BLAS(Status_t) blasStatus(Status status) {
    return status == Success ? HEDDLE_BLAS_CONSTANT(STATUS_SUCCESS) : status == InvalidValue ? HEDDLE_BLAS_CONSTANT(STATUS_INVALID_VALUE)
           : status == NotSupported ? HEDDLE_BLAS_CONSTANT(STATUS_NOT_SUPPORTED) : HEDDLE_BLAS_CONSTANT(STATUS_EXECUTION_FAILED);
}

const char* blasStatusName(int status) {
    return status == 0 ? "success" : status == blasStatus(InvalidValue) ? "invalid value" : status == blasStatus(NotSupported) ? "not supported" : "execution failed";
}

// It has that many rows and columns after it is turned.
Matrix stored(const void* start, int type, long rows, long columns, long leading, int turn = HEDDLE_BLAS_CONSTANT(OP_N)) {
    const bool isTurned = turn != HEDDLE_BLAS_CONSTANT(OP_N);
    require(leading >= (isTurned ? columns : rows));
    return {start, type, rows, columns, isTurned ? leading : 1, isTurned ? 1 : leading};
}

Matrix column(const void* start, int type, long count, long step) { return {start, type, count, 1, step}; }

Matrix row(const void* start, int type, long count, long step) { return {start, type, 1, count, 0, step}; }

// Where one matrix of each product of a batch is: at a distance from the last, or in a list.
struct Batch {
    const void* first;
    int type;
    int leading;
    long long distance = 0;
    bool isListed = false;

    const void* operator[](int index) const {
        return isListed ? readPointer(static_cast<const void* const*>(first) + index) : static_cast<const char*>(first) + index * distance * sizeOfType(type);
    }
};

void gemm(void* handle, int turnA, int turnB, int m, int n, int k, const void* alpha, const Batch& a, const Batch& b, const void* beta, const Batch& c, int scaleType, int count = 1) {
    for (int i = 0; i < count; ++i) {
        const Matrix result = stored(c[i], c.type, m, n, c.leading);
        compute(blasOf(handle).stream, {readNumber(alpha, scaleType), stored(a[i], a.type, m, k, a.leading, turnA), stored(b[i], b.type, k, n, b.leading, turnB), readNumber(beta, scaleType), result, result});
    }
}

// The older calls name a data type where the newer have a type of computation.
int scaleTypeOf(int computation) {
    return computation < 64 ? computation : computation <= 65 ? 2 : computation == 70 || computation == 71 ? 1 : computation == 72 || computation == 73 ? 10 : 0;
}

void copyMatrix(int rows, int columns, int bytes, const void* from, int fromLeading, void* to, int toLeading) {
    submit(nullptr, Copy{{to, size_t(toLeading) * bytes}, {from, size_t(fromLeading) * bytes}, size_t(rows) * bytes, size_t(columns)}, true);
}

void copyVector(int count, int bytes, const void* from, int fromStep, void* to, int toStep) {
    fromStep == 1 && toStep == 1 ? copyMatrix(count, 1, bytes, from, count, to, count) : copyMatrix(1, count, bytes, from, fromStep, to, toStep);
}
} // namespace
#endif

HEDDLE_BLAS_CALL(Create, (HEDDLE_BLAS(Handle_t)* handle), out(handle) = reinterpret_cast<HEDDLE_BLAS(Handle_t)>(new Blas))
HEDDLE_BLAS_CALL(Destroy, (HEDDLE_HANDLE), delete &blasOf(handle))
HEDDLE_BLAS_CALL(SetStream, (HEDDLE_HANDLE, GPU(Stream_t) stream), blasOf(handle).stream = stream)
HEDDLE_BLAS_CALL(GetStream, (HEDDLE_HANDLE, GPU(Stream_t)* stream), out(stream) = static_cast<GPU(Stream_t)>(blasOf(handle).stream))
// A number is read from wherever its pointer leads, and sums are always in double precision.
HEDDLE_BLAS_CALL(SetPointerMode, (HEDDLE_HANDLE, HEDDLE_BLAS(PointerMode_t) mode), blasOf(handle).pointerMode = mode)
HEDDLE_BLAS_CALL(SetMathMode, (HEDDLE_HANDLE, HEDDLE_BLAS(Math_t) mode), blasOf(handle).mathMode = mode)
HEDDLE_BLAS_CALL(GetMathMode, (HEDDLE_HANDLE, HEDDLE_BLAS(Math_t)* mode), out(mode) = HEDDLE_BLAS(Math_t)(blasOf(handle).mathMode))
HEDDLE_BLAS_CALL(SetWorkspace, (HEDDLE_HANDLE, void*, size_t), blasOf(handle))
HEDDLE_BLAS_CALL(SetVector, (int count, int bytes, const void* from, int fromStep, void* to, int toStep), copyVector(count, bytes, from, fromStep, to, toStep))
HEDDLE_BLAS_CALL(GetVector, (int count, int bytes, const void* from, int fromStep, void* to, int toStep), copyVector(count, bytes, from, fromStep, to, toStep))
HEDDLE_BLAS_CALL(SetMatrix, (int rows, int columns, int bytes, const void* from, int fromLeading, void* to, int toLeading), copyMatrix(rows, columns, bytes, from, fromLeading, to, toLeading))
HEDDLE_BLAS_CALL(GetMatrix, (int rows, int columns, int bytes, const void* from, int fromLeading, void* to, int toLeading), copyMatrix(rows, columns, bytes, from, fromLeading, to, toLeading))
#ifdef HEDDLE_FOR_HIP
FUNCTION(const char*, hipblasStatusToString, (hipblasStatus_t status), return blasStatusName(status))
#define HEDDLE_DATA_TYPE hipDataType
#else
FUNCTION(const char*, cublasGetStatusString, (cublasStatus_t status), return blasStatusName(status))
FUNCTION(const char*, cublasGetStatusName, (cublasStatus_t status), return blasStatusName(status))
#define HEDDLE_DATA_TYPE cudaDataType
#endif

#define HEDDLE_PRODUCTS(letter, T, type)                                                                              \
    HEDDLE_BLAS_CALL(letter##gemm, (HEDDLE_HANDLE, HEDDLE_TURNS, int m, int n, int k, const T* alpha, const T* a, int lda, const T* b, int ldb, const T* beta, T* c, int ldc), \
                     gemm(handle, turnA, turnB, m, n, k, alpha, {a, type, lda}, {b, type, ldb}, beta, {c, type, ldc}, type)) \
    HEDDLE_BLAS_CALL(letter##gemmStridedBatched, (HEDDLE_HANDLE, HEDDLE_TURNS, int m, int n, int k, const T* alpha, const T* a, int lda, long long toA, const T* b, int ldb, long long toB, const T* beta, T* c, int ldc, long long toC, int count), \
                     gemm(handle, turnA, turnB, m, n, k, alpha, {a, type, lda, toA}, {b, type, ldb, toB}, beta, {c, type, ldc, toC}, type, count)) \
    HEDDLE_BLAS_CALL(letter##gemmBatched, (HEDDLE_HANDLE, HEDDLE_TURNS, int m, int n, int k, const T* alpha, const void* a, int lda, const void* b, int ldb, const T* beta, const void* c, int ldc, int count), \
                     gemm(handle, turnA, turnB, m, n, k, alpha, {a, type, lda, 0, true}, {b, type, ldb, 0, true}, beta, {c, type, ldc, 0, true}, type, count))
#define HEDDLE_VECTOR_CALLS(letter, T, type)                                                                          \
    HEDDLE_BLAS_CALL(letter##gemv, (HEDDLE_HANDLE, HEDDLE_BLAS(Operation_t) turn, int m, int n, const T* alpha, const T* a, int lda, const T* x, int stepX, const T* beta, T* y, int stepY), \
                     if (turn != HEDDLE_BLAS_CONSTANT(OP_N)) std::swap(m, n);                                         \
                     compute(blasOf(handle).stream, {readNumber(alpha, type), stored(a, type, m, n, lda, turn), column(x, type, n, stepX), readNumber(beta, type), column(y, type, m, stepY), column(y, type, m, stepY)})) \
    HEDDLE_BLAS_CALL(letter##ger, (HEDDLE_HANDLE, int m, int n, const T* alpha, const T* x, int stepX, const T* y, int stepY, T* a, int lda), \
                     compute(blasOf(handle).stream, {readNumber(alpha, type), column(x, type, m, stepX), row(y, type, n, stepY), 1, stored(a, type, m, n, lda), stored(a, type, m, n, lda)})) \
    HEDDLE_BLAS_CALL(letter##geam, (HEDDLE_HANDLE, HEDDLE_TURNS, int m, int n, const T* alpha, const T* a, int lda, const T* beta, const T* b, int ldb, T* c, int ldc), \
                     const double weight = readNumber(beta, type);                                                    \
                     compute(blasOf(handle).stream, {readNumber(alpha, type), stored(a, type, m, n, lda, turnA), {}, weight, weight == 0 ? Matrix() : stored(b, type, m, n, ldb, turnB), stored(c, type, m, n, ldc)})) \
    HEDDLE_BLAS_CALL(letter##axpy, (HEDDLE_HANDLE, int n, const T* alpha, const T* x, int stepX, T* y, int stepY),    \
                     compute(blasOf(handle).stream, {readNumber(alpha, type), column(x, type, n, stepX), {}, 1, column(y, type, n, stepY), column(y, type, n, stepY)})) \
    HEDDLE_BLAS_CALL(letter##scal, (HEDDLE_HANDLE, int n, const T* alpha, T* x, int step),                            \
                     compute(blasOf(handle).stream, {readNumber(alpha, type), column(x, type, n, step), {}, 0, {}, column(x, type, n, step)})) \
    HEDDLE_BLAS_CALL(letter##copy, (HEDDLE_HANDLE, int n, const T* x, int stepX, T* y, int stepY),                    \
                     compute(blasOf(handle).stream, {1, column(x, type, n, stepX), {}, 0, {}, column(y, type, n, stepY)})) \
    HEDDLE_BLAS_CALL(letter##dot, (HEDDLE_HANDLE, int n, const T* x, int stepX, const T* y, int stepY, T* sum),       \
                     compute(blasOf(handle).stream, {1, row(x, type, n, stepX), column(y, type, n, stepY), 0, {}, column(sum, type, 1, 1)})) \
    HEDDLE_BLAS_CALL(letter##nrm2, (HEDDLE_HANDLE, int n, const T* x, int step, T* length),                           \
                     compute(blasOf(handle).stream, {1, row(x, type, n, step), column(x, type, n, step), 0, {}, column(length, type, 1, 1), {}, {}, Calculation::Root}))
HEDDLE_PRODUCTS(S, float, 0) HEDDLE_PRODUCTS(D, double, 1) HEDDLE_PRODUCTS(H, void, 2)
HEDDLE_VECTOR_CALLS(S, float, 0) HEDDLE_VECTOR_CALLS(D, double, 1)

HEDDLE_BLAS_CALL(GemmEx, (HEDDLE_HANDLE, HEDDLE_TURNS, int m, int n, int k, const void* alpha, const void* a, HEDDLE_DATA_TYPE typeA, int lda, const void* b, HEDDLE_DATA_TYPE typeB, int ldb,
                          const void* beta, void* c, HEDDLE_DATA_TYPE typeC, int ldc, int computation, int),
                 gemm(handle, turnA, turnB, m, n, k, alpha, {a, typeA, lda}, {b, typeB, ldb}, beta, {c, typeC, ldc}, scaleTypeOf(computation)))
HEDDLE_BLAS_CALL(GemmStridedBatchedEx, (HEDDLE_HANDLE, HEDDLE_TURNS, int m, int n, int k, const void* alpha, const void* a, HEDDLE_DATA_TYPE typeA, int lda, long long toA, const void* b,
                                        HEDDLE_DATA_TYPE typeB, int ldb, long long toB, const void* beta, void* c, HEDDLE_DATA_TYPE typeC, int ldc, long long toC, int count, int computation, int),
                 gemm(handle, turnA, turnB, m, n, k, alpha, {a, typeA, lda, toA}, {b, typeB, ldb, toB}, beta, {c, typeC, ldc, toC}, scaleTypeOf(computation), count))
#define HEDDLE_TYPED_DOT(name, Count)                                                                                 \
    HEDDLE_BLAS_CALL(name, (HEDDLE_HANDLE, Count n, const void* x, HEDDLE_DATA_TYPE typeX, Count stepX, const void* y, HEDDLE_DATA_TYPE typeY, Count stepY, void* sum, HEDDLE_DATA_TYPE type, HEDDLE_DATA_TYPE), \
                     compute(blasOf(handle).stream, {1, row(x, typeX, n, stepX), column(y, typeY, n, stepY), 0, {}, column(sum, type, 1, 1)}))
HEDDLE_TYPED_DOT(DotEx, int) HEDDLE_TYPED_DOT(DotEx_64, long)

#undef HEDDLE_BLAS
#undef HEDDLE_BLAS_CONSTANT

#undef HEDDLE_DATA_TYPE
