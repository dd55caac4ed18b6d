#include "widgets/kernel/source/lexers.h"

#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexerpython.h>

namespace heddle::widgets {
namespace {

class HipLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    const char* keywords(int set) const override {
        if (set == 1) {
            static const QByteArray words =
                QByteArray(QsciLexerCPP::keywords(1)) +
                " alignas alignof concept consteval constexpr decltype noexcept nullptr requires static_assert";
            return words.constData();
        }
        if (set == 2)
            return "__global__ __device__ __host__ __shared__ __constant__ __managed__ __restrict__ __launch_bounds__ "
                   "__forceinline__ __noinline__ __syncthreads __threadfence __threadfence_block __shfl __shfl_up "
                   "__shfl_down __shfl_xor __ballot __any __all __half __half2 hip_bfloat16 threadIdx blockIdx "
                   "blockDim "
                   "gridDim warpSize dim3 float2 float3 float4 double2 int2 int3 int4 uint2 uint4 atomicAdd atomicCAS "
                   "atomicExch atomicMax atomicMin";
        return QsciLexerCPP::keywords(set);
    }
};

class TritonLexer : public QsciLexerPython {
public:
    using QsciLexerPython::QsciLexerPython;

    const char* keywords(int set) const override {
        if (set == 1)
            return "False None True and as assert async await break class continue def del elif else except finally "
                   "for "
                   "from global if import in is lambda nonlocal not or pass raise return try while with yield";
        if (set == 2)
            return "triton tl constexpr program_id num_programs arange load store dot zeros full where cdiv atomic_add "
                   "atomic_cas atomic_xchg atomic_max atomic_min make_block_ptr make_tensor_descriptor advance "
                   "static_range debug_barrier num_warps num_stages";
        return nullptr;
    }
};

} // namespace

QsciLexer* newLexer(Language language, QObject* parent) {
    return language == Language::Python ? static_cast<QsciLexer*>(new TritonLexer(parent)) : new HipLexer(parent);
}

std::vector<std::pair<int, Tone>> tonesOfStyles(Language language) {
    if (language == Language::Python)
        return {{TritonLexer::Comment, Tone::Muted},
                {TritonLexer::CommentBlock, Tone::Muted},
                {TritonLexer::TripleDoubleQuotedString, Tone::Muted},
                {TritonLexer::TripleSingleQuotedString, Tone::Muted},
                {TritonLexer::Keyword, Tone::Accent},
                {TritonLexer::HighlightedIdentifier, Tone::Special},
                {TritonLexer::Decorator, Tone::Special},
                {TritonLexer::Number, Tone::Caution},
                {TritonLexer::DoubleQuotedString, Tone::Better},
                {TritonLexer::SingleQuotedString, Tone::Better},
                {TritonLexer::DoubleQuotedFString, Tone::Better},
                {TritonLexer::SingleQuotedFString, Tone::Better}};
    return {{HipLexer::Comment, Tone::Muted},
            {HipLexer::CommentLine, Tone::Muted},
            {HipLexer::CommentDoc, Tone::Muted},
            {HipLexer::CommentLineDoc, Tone::Muted},
            {HipLexer::Keyword, Tone::Accent},
            {HipLexer::KeywordSet2, Tone::Special},
            {HipLexer::Number, Tone::Caution},
            {HipLexer::DoubleQuotedString, Tone::Better},
            {HipLexer::SingleQuotedString, Tone::Better},
            {HipLexer::PreProcessor, Tone::Better}};
}

} // namespace heddle::widgets
