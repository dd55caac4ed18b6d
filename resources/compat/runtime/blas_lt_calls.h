// cuBLASLt's product with its epilogues, for a toolkit's headers. It is served on the host.
#include <string>

namespace {
// The attributes of a description, a layout or a preference, as they were given.
struct Attributes {
    std::map<int, std::string> given;

    template <class Value> Value get(int which, Value otherwise = {}) const {
        const auto found = given.find(which);
        if (found != given.end())
            std::memcpy(&otherwise, found->second.data(), std::min(sizeof otherwise, found->second.size()));
        return otherwise;
    }

    template <class Value> Attributes* with(int which, Value value) {
        given[which].assign(reinterpret_cast<const char*>(&value), sizeof value);
        return this;
    }
};

Matrix laidOut(const void* start, const Attributes& layout, long batch, bool isTurned = false) {
    const int type = layout.get<int>(CUBLASLT_MATRIX_LAYOUT_TYPE), order = layout.get<int>(CUBLASLT_MATRIX_LAYOUT_ORDER);
    const long leading = layout.get<long>(CUBLASLT_MATRIX_LAYOUT_LD);
    if (order != CUBLASLT_ORDER_COL && order != CUBLASLT_ORDER_ROW)
        lack("a tiled order");
    Matrix matrix{static_cast<const char*>(start) + batch * layout.get<long>(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET) * sizeOfType(type), type,
                  layout.get<long>(CUBLASLT_MATRIX_LAYOUT_ROWS), layout.get<long>(CUBLASLT_MATRIX_LAYOUT_COLS),
                  order == CUBLASLT_ORDER_ROW ? leading : 1, order == CUBLASLT_ORDER_ROW ? 1 : leading};
    return isTurned ? Matrix{matrix.start, type, matrix.columns, matrix.rows, matrix.columnStep, matrix.rowStep} : matrix;
}

void addEpilogue(Calculation& product, const Attributes& how) {
    const int epilogue = how.get<int>(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_DEFAULT);
    const int keepsSum = CUBLASLT_EPILOGUE_GELU_AUX & ~CUBLASLT_EPILOGUE_GELU;
    const int isGelu = epilogue & CUBLASLT_EPILOGUE_GELU;
    if ((epilogue & ~(CUBLASLT_EPILOGUE_DEFAULT | CUBLASLT_EPILOGUE_RELU_BIAS | (isGelu ? CUBLASLT_EPILOGUE_GELU_AUX : 0))) != 0)
        lack("an epilogue for gradients");
    for (const int scale : {CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, CUBLASLT_MATMUL_DESC_D_SCALE_POINTER})
        if (how.get<void*>(scale) != nullptr)
            lack("scaled matrices");
    const Matrix& result = product.result;
    if (epilogue & CUBLASLT_EPILOGUE_BIAS)
        product.bias = {how.get<void*>(CUBLASLT_MATMUL_DESC_BIAS_POINTER), how.get<int>(CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, result.type), result.rows, result.columns};
    if (epilogue & keepsSum)
        product.unfinished = {how.get<void*>(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER), result.type, result.rows, result.columns, 1, how.get<long>(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD)};
    product.finish = isGelu ? Calculation::Gelu : epilogue & CUBLASLT_EPILOGUE_RELU ? Calculation::Rectified : Calculation::Plain;
}

cublasStatus_t ltStatus(Status status) { return status == Success ? CUBLAS_STATUS_SUCCESS : status == InvalidValue ? CUBLAS_STATUS_INVALID_VALUE : CUBLAS_STATUS_NOT_SUPPORTED; }
} // namespace

#define LT(name, parameters, ...) FUNCTION(cublasStatus_t, cublasLt##name, parameters, return ltStatus(call("cublasLt" #name, Api::Library, [&] { __VA_ARGS__; })))
#define HEDDLE_DESCRIPTION(name)                                                                                      \
    LT(name##Destroy, (void* object), delete static_cast<Attributes*>(object))                                        \
    LT(name##SetAttribute, (void* object, int which, const char* value, size_t bytes), out(static_cast<Attributes*>(object)).given[which].assign(&out(value), bytes))
HEDDLE_DESCRIPTION(MatmulDesc) HEDDLE_DESCRIPTION(MatrixLayout) HEDDLE_DESCRIPTION(MatmulPreference)
LT(Create, (void** handle), out(handle) = new Attributes)
LT(Destroy, (void* handle), delete static_cast<Attributes*>(handle))
LT(MatmulPreferenceCreate, (void** preference), out(preference) = new Attributes)
LT(MatmulDescCreate, (void** how, int, int scaleType), out(how) = (new Attributes)->with(CUBLASLT_MATMUL_DESC_SCALE_TYPE, scaleType))
LT(MatrixLayoutCreate, (void** layout, int type, long rows, long columns, long leading),
   out(layout) = (new Attributes)->with(CUBLASLT_MATRIX_LAYOUT_TYPE, type)->with(CUBLASLT_MATRIX_LAYOUT_ROWS, rows)->with(CUBLASLT_MATRIX_LAYOUT_COLS, columns)->with(CUBLASLT_MATRIX_LAYOUT_LD, leading))
LT(MatmulAlgoGetHeuristic, (void*, void*, void*, void*, void*, void*, void*, int wanted, cublasLtMatmulHeuristicResult_t* results, int* count),
   require(wanted > 0), out(results) = {}, out(count) = 1)
LT(Matmul, (void*, void* description, const void* alpha, const void* a, void* ofA, const void* b, void* ofB, const void* beta, const void* c, void* ofC, void* d, void* ofD, const void*, void*, size_t, void* stream),
   const auto of = [](void* object) -> const Attributes& { return out(static_cast<Attributes*>(object)); };
   const Attributes& how = of(description);
   const int scaleType = how.get<int>(CUBLASLT_MATMUL_DESC_SCALE_TYPE);
   for (long i = 0; i < of(ofD).get<int>(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 1); ++i) {
       Calculation product{readNumber(alpha, scaleType), laidOut(a, of(ofA), i, how.get<int>(CUBLASLT_MATMUL_DESC_TRANSA) != CUBLAS_OP_N),
                       laidOut(b, of(ofB), i, how.get<int>(CUBLASLT_MATMUL_DESC_TRANSB) != CUBLAS_OP_N), readNumber(beta, scaleType), laidOut(c, of(ofC), i), laidOut(d, of(ofD), i)};
       addEpilogue(product, how);
       compute(stream, product);
   })
