#include "tests/support/random_kernels.h"

#include <fmt/format.h>

#include <map>
#include <random>
#include <vector>

namespace heddle::test {
namespace {

constexpr std::string_view preamble = R"(#include <hip/hip_runtime.h>
using u32 = unsigned;
using u64 = unsigned long long;
// Which NaN two others give is not promised.
__device__ inline u32 bits(float x) { return x != x ? 1 : __float_as_uint(x); }
__device__ inline u64 bits(double x) { return x != x ? 1 : (u64)__double_as_longlong(x); }
__device__ inline int whole(double x) { return x > -1e9 && x < 1e9 ? (int)x : 7; }
__device__ inline u32 rotated(u32 x, u32 by) { return x << (by & 31) | x >> (-by & 31); }
__device__ __attribute__((noinline)) u32 called(u32 x, u32 y) { return x % 3 == 0 ? x ^ y : x + 2 * y; }
)";

/// In a form, `@` and a letter stand for one of that letter's forms. Those of the lower case end the recursion.
const std::map<char, std::vector<std::string_view>>& grammar() {
    static const std::map<char, std::vector<std::string_view>> forms{
        {'n', {"0u", "1u", "2u", "3u", "4u", "5u", "7u", "8u", "15u", "16u", "31u", "32u", "33u", "64u", "255u"}},
        {'v', {"v0", "v1", "v2", "v3"}},
        // Indices that are the same in all lanes, or that follow the lane's place.
        {'x', {"t", "t", "threadIdx.x", "threadIdx.y", "blockIdx.x", "blockDim.x", "n", "a0", "a1", "@n", "@n"}},
        {'X',
         {"@x", "(@X + @X)", "(@X + @X)", "(@X - @X)", "(@X * @n)", "(@X * n)", "(@X << 2)", "(@X >> 3)", "(@X >> 4)",
          "(@X & @n)", "(@X & ~@n)", "(@X | @X)", "(@X ^ @X)", "(@X / 8)", "(@X % 16)", "(n > @n ? @X : @X)",
          "(u32)((int)@X >> 1)"}},
        {'i', {"@v", "@v", "@x", "0x7FFFFFF0u", "0xFFFFFFF0u"}},
        {'I',
         {"@i",
          "@X",
          "@X",
          "(@I + @I)",
          "(@I - @I)",
          "(@I * @I)",
          "(@I & @I)",
          "(@I | @I)",
          "(@I ^ @I)",
          "(@I << (@I & 31))",
          "(@I >> (@I & 31))",
          "(u32)((int)@I >> (@I & 31))",
          "(@I / (@I | 1))",
          "(@I % (@I | 1))",
          "(u32)((int)@I / (int)(@I >> 1 | 1))",
          "(u32)((int)@I % 7)",
          "min(@I, @I)",
          "(u32)max((int)@I, (int)@I)",
          "(u32)(short)@I",
          "(u32)(unsigned char)@I",
          "(u32)__popc(@I)",
          "(u32)__clz(@I)",
          "rotated(@I, @I)",
          "(u32)@W",
          "(u32)(@W >> 32)",
          "(@C ? @I : @I)",
          "(u32)@C",
          "bits(@F)",
          "(u32)whole(@F)",
          "in[@A]",
          "in[@A]",
          "lds[@A & 1023]",
          "lds[t + @n]",
          "local[@I & 3]",
          "(u32)((const unsigned char*)in)[@A]",
          "(u32)((const short*)in)[@A]",
          "called(@I, @I)"}},
        {'w', {"w0", "(u64)@i", "(u64)(int)@x", "0x100000000ull"}},
        {'W',
         {"@w", "(u64)@I", "(u64)(int)@X", "(u64)(int)(@X + @i)", "(@W + @W)", "(@W - @W)", "(@W * @W)", "(@W * @n)",
          "(@W ^ @W)", "(@W << (@I & 63))", "(u64)((long long)@W >> (@I & 63))", "(@W / (@W | 1))",
          "((const u64*)in)[@A >> 1]", "bits(@D)"}},
        {'f', {"f0", "f1", "0.5f", "(-3.25f)", "0.0f", "1e30f"}},
        {'F',
         {"@f", "(float)@X", "(float)(int)@I", "__uint_as_float(@I)", "(@F + @F)", "(@F - @F)", "(@F * @F)",
          "(@F / @F)", "fmaf(@F, @F, @F)", "fabsf(@F)", "(-@F)", "sqrtf(@F)", "rsqrtf(@F)", "floorf(@F)", "rintf(@F)",
          "fminf(@F + 0.0f, @f + 0.0f)", "__expf(@F)", "(float)@D", "(@C ? @F : @F)"}},
        {'d', {"(double)@f", "0.1"}},
        {'D', {"@d", "(double)@F", "(double)@W", "(@D * @D)", "(@D + @D)", "(@D / @D)", "sqrt(@D)"}},
        {'c', {"(t < @n)", "(n > @n)", "(@v % 2 == 0)"}},
        {'C',
         {"@c", "(@X < @X)", "(@X == @X)", "(@I < @I)", "((int)@I <= (int)@I)", "(@W < @W)", "(@F < @F)", "(@C && @C)",
          "(@C || @C)", "(!@C)"}},
        // A place among the block's words.
        {'a', {"t", "(@x & 4095)"}},
        {'A',
         {"(t + @n)", "(t * 2 + @n)", "(t * 9)", "(4000 - t)", "(threadIdx.y * 33 + threadIdx.x)", "(@X & 4095)",
          "(@I & 4095)"}},
        {'s',
         {"@v = @I;", "@v += @I;", "a0 = @X;", "a1 += @X;", "w0 += @W;", "f0 = @F;", "f1 += @F;", "own[@A] = @I;"}},
        {'S',
         {"@s",
          "@s",
          "@s",
          "@s @S",
          "own[@A] += @I;",
          "lds[@A & 1023] = @I;",
          "lds[t] += @I;",
          "local[@I & 3] = @I;",
          "((short*)own)[@A] = @I;",
          "((uint4*)own)[t] = {@i, @I, @I, @i};",
          "{ const uint4 q = ((const uint4*)in)[t + @n]; v0 += q.x ^ q.w; v1 -= q.y * q.z; }",
          "@v += atomicAdd(&lds[@A & 1023], @I);",
          "atomicMax(&own[@A], @I);",
          "@v += atomicAdd(&own[@A], @I);",
          "v2 += (@C ? own : lds)[@A & 1023];",
          "if (@C) { @S @S }",
          "if (@C) { @S } else { @S @S }",
          "for (u32 i = 0; i < (@I & 3); ++i) { a1 += i; @S @L }",
          "for (u32 i = 0; i < n; ++i) { v3 += in[i * 64 + t]; @S @L }",
          "for (const u32* p = in + t; p < in + 700; p += 192) { v1 += *p; @S }",
          "switch (@I & 3) { case 0: @S break; case 2: @S case 3: @S }"}},
        {'l', {"@s"}},
        {'L', {"@S", "if (@C) break; @s", "if (@C) continue; @s"}},
        // What all threads of the block do together, and what may fault.
        {'T',
         {"@S", "@S", "@S", "@S", "@S", "@S", "@S __syncthreads();",
          "for (u32 i = 0; i < n; ++i) { @S __syncthreads(); @s }", "@v += __shfl_xor(@I, 1 << 2);",
          "@v += __shfl_down(@I, 3);", "@v += __shfl(@I, @I & 31);", "w0 ^= __ballot(@C);"}},
        {'E',
         {"@s", "@s", "@s", "if (@C) return;", "if (blockIdx.x == 0) edge[(int)@X] = @I;", "v0 += in[t * 16 + @X];",
          "v0 += lds[(int)(@X + 800)];", "if (@C) v0 += in[@I];", "if (t == 70 && n > @n) __builtin_trap();"}},
    };
    return forms;
}

std::string expanded(std::string_view form, int depth, std::mt19937& random) {
    constexpr int deepest = 4;
    std::string text;
    for (std::size_t i = 0; i < form.size(); ++i) {
        if (form[i] != '@') {
            text += form[i];
            continue;
        }
        ++i;
        const auto& choices = grammar().at(depth < deepest ? form[i] : static_cast<char>(std::tolower(form[i])));
        // An expression may nest as deeply in a nested statement as in any other.
        const bool startsAfresh = std::tolower(form[i]) == 's' && depth >= deepest;
        text += expanded(choices[random() % choices.size()], startsAfresh ? deepest - 1 : depth + 1, random);
    }
    return text;
}

} // namespace

std::string randomKernels(std::uint32_t seed, unsigned count) {
    std::mt19937 random(seed);
    std::string source(preamble);
    for (unsigned kernel = 0; kernel < count; ++kernel) {
        source +=
            fmt::format("__global__ void k{}(const u32* in, u32* out, u32* edge, u32 n) {{\n"
                        "__shared__ u32 lds[1024];\n"
                        "const u32 t = threadIdx.y * blockDim.x + threadIdx.x;\n"
                        "u32* own = out + blockIdx.x * {};\n"
                        "u32 v0 = in[t], v1 = t, v2 = n, v3 = 0, a0 = threadIdx.x, a1 = 1, local[4] = {{t, 1, 2, 3}};\n"
                        "u64 w0 = t;\n"
                        "float f0 = t, f1 = n;\n",
                        kernel, wordsOfRandomBlock);
        source += expanded("@T\n@T\n@T\n@T\n@T\n@E\n@T\n@T\n@T\n@T\n", -1, random);
        source += "own[t] ^= v0 + 3 * v1 + 5 * v2 + 7 * v3 + 9 * a0 + 11 * a1 + (u32)(w0 >> 7) + bits(f0) + "
                  "3 * bits(f1) + lds[t];\n}\n";
    }
    return source;
}

} // namespace heddle::test
