#include "engine/run/data/float16.h"
#include "engine/run/data/npy.h"
#include "tests/support/support.h"

#include <cmath>
#include <cstring>
#include <random>

namespace {

using namespace heddle;
using namespace heddle::test;

/// A profile would run the back end on each of these large kernels, which is most of their time.
RunResult runUnprofiled(const CompileRequest& request, const Experiment& experiment) {
    return runExperiment(compileExperiment(request, experiment, DeviceKind::Cpu), std::nullopt,
                         {{.profiledWorkgroups = 0, .returnedBytes = maxBufferBytes}});
}

constexpr std::size_t inputCount = 200;

std::vector<std::uint64_t> wordsOf(const std::string& bytes) {
    std::vector<std::uint64_t> words(bytes.size() / 8);
    std::memcpy(words.data(), bytes.data(), bytes.size());
    return words;
}

/// Edge cases first, then values of every length.
Buffer inputs() {
    std::vector<std::uint64_t> words{0,     0,          1,          ~0ULL,      ~0ULL,      1,          1ULL << 63,
                                     ~0ULL, 0x80000000, 0xFFFFFFFF, 0x7F800000, 0x7FC00000, 0x7FFFFFFF, 0x7FFFFFFF};
    for (std::mt19937_64 random(4); words.size() < 2 * inputCount;) {
        const std::uint64_t value = random();
        words.push_back(value >> (random() % 2 == 0 ? 0 : random() % 64));
    }
    return {"in", ElementType::U64, std::string(reinterpret_cast<const char*>(words.data()), 8 * words.size())};
}

/// `code` defines `cases` and `compute(which, a, b)`. Every case must give the same natively as on the executor.
void compareWithHost(const std::string& code, std::size_t cases, const std::vector<CompileOptions>& variants) {
    const TemporaryFolder folder;
    const std::string common = "using u64 = unsigned long long;\n" + code;
    const std::string host =
        "#include <cstdio>\n#define FUNCTION\n" + common +
        fmt::format("int main() {{ u64 in[{0} * 2]; fread(in, 16, {0}, stdin); for (int w = 0; w < cases; ++w) "
                    "for (int i = 0; i < {0}; ++i) {{ u64 r = compute(w, in[2 * i], in[2 * i + 1]); fwrite(&r, 8, 1, "
                    "stdout); }} }}",
                    inputCount);
    outputOf({llvmTool("clang++"), "-w", "-x", "c++", "-", "-o", folder.path() / "host"}, host);
    const std::vector<std::uint64_t> expected = wordsOf(outputOf({folder.path() / "host"}, inputs().bytes));
    QCOMPARE(expected.size(), cases * inputCount);

    const std::string device = "#define FUNCTION __device__\n" + common +
                               "__global__ void k(const u64* in, u64* out) {"
                               "out[blockIdx.x * blockDim.x + threadIdx.x] = compute(blockIdx.x, in[2 * threadIdx.x], "
                               "in[2 * threadIdx.x + 1]); }";
    const Experiment launch =
        launchOf("k", std::to_string(cases), std::to_string(inputCount),
                 {'@' + put(folder, "in.npy", toNpy(inputs())).string(), fmt::format("u64[{}]", expected.size())});
    for (const CompileOptions& options : variants) {
        const RunResult result = runUnprofiled(requestFor(device, options), launch);
        QVERIFY2(result.faults.empty(),
                 result.faults.empty()
                     ? ""
                     : fmt::format("line {}: {}", result.faults[0].line, result.faults[0].message.text()).c_str());
        const std::vector<std::uint64_t> actual = wordsOf(result.buffer("out").contents->bytes);
        const auto at = static_cast<std::size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
        QVERIFY2(at == actual.size(), fmt::format("case {}, input {}, on {} at -O{}", at / inputCount, at % inputCount,
                                                  options.target, options.optimisation)
                                          .c_str());
    }
}

/// Random nests of branches, loops, switches and early exits, on which every lane takes a way of its own.
class ProgramWriter {
public:
    std::string program(int cases) {
        std::string text = fmt::format("constexpr int cases = {};\nFUNCTION u64 compute(int which, u64 a, u64 b) {{ "
                                       "u64 c = 1; unsigned m[4] = {{}};\n",
                                       cases);
        for (int which = 0; which < cases; ++which)
            text += fmt::format("if (which == {}) {{ {} }}\n", which, statements(4, false));
        return text + "return a ^ (b * 3) ^ (c * 5) ^ m[a & 3]; }\n";
    }

private:
    unsigned below(unsigned limit) { return static_cast<unsigned>(m_random() % limit); }

    char variable() { return "abc"[below(3)]; }

    std::string statements(int depth, bool inLoop) {
        std::string text;
        for (unsigned count = 1 + below(3); count > 0; --count)
            text += statement(depth, inLoop);
        return text;
    }

    std::string statement(int depth, bool inLoop) {
        const char x = variable();
        const char y = variable();
        const unsigned number = below(30);
        const std::string condition = fmt::format("({} >> {}) % 3 == 0", x, number % 9);
        const unsigned kind = below(depth == 0 ? 4 : 8);
        const std::string first = kind < 4 ? "" : statements(depth - 1, inLoop || kind > 5);
        const std::string second = kind == 4 || kind == 5 ? statements(depth - 1, inLoop) : "";
        switch (kind) {
        case 0: return fmt::format("{0} = {0} * {2} + ({1} >> 3);", x, y, number);
        case 1: return fmt::format("m[{0} & 3] += unsigned({1}); {1} ^= m[{2}];", x, y, number % 4);
        case 2: return fmt::format("{{ u64 t = {0}; {0} = {1}; {1} = t + {2}; }}", x, y, number % 2);
        case 3:
            return fmt::format("if ({}) {};", condition,
                               inLoop && number > 4 ? std::array{"break", "continue"}[number % 2] : "return a + b + c");
        case 4: return fmt::format("if ({}) {{ {} }} else {{ {} }}", condition, first, second);
        case 5: return fmt::format("switch ({} % 5) {{ case 0: {} case 3: {} break; case 4: ++c; }}", x, first, second);
        default: return fmt::format("for (unsigned i = {} % 5; i > 0; --i) {{ {} }}", x, first);
        }
    }

    std::mt19937 m_random{5};
};

/// The nearest of all 65,536 values, the even one on a tie, found by searching.
std::uint16_t nearestBySearch(double value, float (*widen)(std::uint16_t), std::uint16_t infinity) {
    std::uint16_t low = 0;
    for (int step = 0x4000; step > 0; step /= 2)
        if (low + step < infinity && widen(static_cast<std::uint16_t>(low + step)) <= value)
            low = static_cast<std::uint16_t>(low + step);
    const double below = widen(low);
    const double above = low + 1 == infinity ? (2 * below) - widen(low - 1) : widen(low + 1);
    const double middle = (below + above) / 2;
    return value > middle || (value == middle && low % 2 == 1) ? low + 1 : low;
}

class AgainstHostTest : public QObject {
    Q_OBJECT

private slots:

    void arithmeticCallsAndMemoryAgreeToTheBit() {
        compareWithHost(readFile(dataPath("kernels/portable.h")), 24,
                        {{}, {.optimisation = "0"}, {.target = "gfx1201"}});
    }

    void randomControlFlowAgrees() {
        compareWithHost(ProgramWriter().program(80), 80, {{}, {.optimisation = "0"}, {.target = "gfx1100"}});
    }

    void deviceMathAgreesWithTheCLibrary() {
        using Function = double (*)(double);
        const std::vector<std::pair<std::string, Function>> functions{
            {"sin", std::sin},
            {"cos", std::cos},
            {"tan", std::tan},
            {"atan", std::atan},
            {"exp", std::exp},
            {"exp2", std::exp2},
            {"expm1", std::expm1},
            {"log", std::log},
            {"log2", std::log2},
            {"log10", std::log10},
            {"log1p", std::log1p},
            {"sqrt", std::sqrt},
            {"cbrt", std::cbrt},
            {"tanh", std::tanh},
            {"sinh", std::sinh},
            {"asinh", std::asinh},
            {"asin", std::asin},
            {"erf", std::erf},
            {"erfc", std::erfc},
            {"tgamma", std::tgamma},
            {"rsqrt", [](double x) { return 1 / std::sqrt(x); }},
            {"to_the_power", [](double x) { return std::pow(x, 2.5); }},
            {"remainder_of", [](double x) { return std::fmod(x, 0.75); }}};
        std::string source =
            "template <class T> __device__ T to_the_power(T x) { return pow(x, T(2.5)); }\n"
            "template <class T> __device__ T remainder_of(T x) { return fmod(x, T(0.75)); }\n"
            "template <class T> __global__ void k(const float* in, T* out) { const T x = in[threadIdx.x];";
        for (std::size_t i = 0; i < functions.size(); ++i)
            source += fmt::format("out[{} * 8 + threadIdx.x] = {}(x);", i, functions[i].first);
        for (const auto& [kernel, type, tolerance] :
             {std::tuple("k<float>", "f32", 2e-6), std::tuple("k<double>", "f64", 1e-14)}) {
            const RunResult result = runUnprofiled(requestFor(source + '}', {.instantiations = {kernel}}),
                                                   launchOf(kernel, "1", "8",
                                                            {"f32[8]:{0.001, 0.4, 0.9, 2.5, 7.25, -0.6, 1e9, 3e37}",
                                                             fmt::format("{}[{}]", type, 8 * functions.size())}));
            const std::vector<double> in = valuesOf(result, "in");
            const std::vector<double> out = valuesOf(result, "out");
            for (std::size_t i = 0; i < out.size(); ++i) {
                const double exact = functions[i / 8].second(in[i % 8]);
                const double expected = tolerance > 1e-10 ? static_cast<float>(exact) : exact;
                QVERIFY2((BufferCheck{.relative = tolerance}.accepts(out[i], expected)),
                         fmt::format("{} {}({}) = {}", type, functions[i / 8].first, in[i % 8], out[i]).c_str());
            }
        }
    }

    void smallFloatsRoundToNearestEven() {
        std::mt19937_64 random(6);
        QCOMPARE(fromHalf(0x3C00), 1.0F);
        QCOMPARE(fromHalf(0x0001), 0x1p-24F);
        QCOMPARE(fromHalf(0xFBFF), -65504.0F);
        for (int trial = 0; trial < 100000; ++trial) {
            // Few digits, so that ties are common.
            const auto digits = static_cast<double>(random() % 16384);
            const double forHalf = std::ldexp(digits, static_cast<int>(random() % 48) - 42);
            const double forBfloat = std::ldexp(digits, static_cast<int>(random() % 280) - 155);
            QCOMPARE(toHalf(forHalf), nearestBySearch(forHalf, fromHalf, 0x7C00));
            QCOMPARE(toBfloat(-forBfloat), 0x8000 | nearestBySearch(forBfloat, fromBfloat, 0x7F80));
        }
        QVERIFY(std::isnan(fromHalf(toHalf(std::nan("")))));
    }
};

HEDDLE_SUITE(AgainstHostTest);

} // namespace

#include "against_host_test.moc"
