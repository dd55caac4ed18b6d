#include "engine/compile/warm_compiler.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"
#include "engine/compile/toolchain/bundle.h"

#include <mutex>

namespace heddle {

struct WarmCompiler::Helper {
    explicit Helper(const Path& program) : process(program) {}

    HelperProcess process;
    Seconds worked{};
};

namespace {

struct IdleHelpers {
    /// Each takes some milliseconds to end, so they end side by side.
    ~IdleHelpers() {
        std::vector<std::future<void>> endings;
        endings.reserve(helpers.size());
        for (auto& helper : helpers)
            endings.push_back(std::async(std::launch::async | std::launch::deferred, [&helper] { helper.reset(); }));
    }

    std::mutex mutex;
    std::vector<std::unique_ptr<WarmCompiler::Helper>> helpers;
};

IdleHelpers& idleHelpers() {
    static IdleHelpers idle;
    return idle;
}

} // namespace

WarmCompiler::WarmCompiler(const Path& clang) {
    static const std::optional<Path> program = companionOf(ownExecutable(), "heddle-compiler");
    if (!program || clang != ownClang() || environmentValue("HEDDLE_WARM") == "never")
        return;
    IdleHelpers& idle = idleHelpers();
    if (const std::scoped_lock lock(idle.mutex); !idle.helpers.empty()) {
        m_helper = std::move(idle.helpers.back());
        idle.helpers.pop_back();
        return;
    }
    m_helper = std::make_unique<Helper>(*program);
}

WarmCompiler::~WarmCompiler() {
    // clang leaks a little in every compile.
    constexpr Seconds longestService{30};
    IdleHelpers& idle = idleHelpers();
    const std::scoped_lock lock(idle.mutex);
    if (m_helper && m_helper->worked < longestService && idle.helpers.size() <= coreCount())
        idle.helpers.push_back(std::move(m_helper));
}

ProcessResult WarmCompiler::run(const std::vector<std::string>& command, Seconds timeLimit, const std::stop_token& stop,
                                std::string_view input) {
    throwIfStopped(stop);
    if (std::unique_ptr<Helper> helper = std::move(m_helper)) {
        std::vector<std::string> request = command;
        request.emplace(request.begin(), input);
        const auto start = std::chrono::steady_clock::now();
        HelperProcess::Answer answer = helper->process.ask(request, timeLimit, stop);
        if (answer.timedOut)
            return {.ending = ProcessResult::Ending::TimedOut};
        if (answer.words) {
            helper->worked += std::chrono::steady_clock::now() - start;
            m_helper = std::move(helper);
            std::vector<std::string>& words = *answer.words;
            return {.code = words.at(0) == "0" ? 0 : 1,
                    .output = std::move(words.at(1)),
                    .errors = words.at(2).substr(0, MiB)};
        }
    }
    return runProcess(command, timeLimit, stop, input);
}

} // namespace heddle
