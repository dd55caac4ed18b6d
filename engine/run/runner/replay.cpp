#include "engine/run/runner/replay.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/run/executor/executor.h"

#include <algorithm>
#include <cstring>
#include <deque>
#include <utility>

namespace heddle {
namespace {

using Address = gpu::DeviceAddress;
using Addresses = std::vector<Address>;
using enum ReplayEvent::Kind;

/// As floats these bytes are NaN, so a kernel that counts on a fill is found out.
constexpr char poison = '\xFF';

/// What a replay needs of a device. A submission runs to its end, and throws KernelFailed if it cannot.
struct Machine {
    std::function<Address(std::uint64_t)> allocate;
    std::function<void(Address, std::string_view)> upload;
    std::function<void(std::string&, Address)> download;
    std::function<gpu::Work(const Addresses&)> record;
};

class Replay {
public:
    Replay(const Job& job, Machine machine, ReplayRecord& record)
        : m_job(job), m_layout(job.arena.value_or(ArenaLayout())), m_machine(std::move(machine)), m_record(record) {
        for (const BufferRecipe& recipe : job.chain.buffers) {
            m_initial.push_back(makeBuffer(recipe));
            m_separate.push_back(m_machine.allocate(recipe.byteCount()));
            m_record.separateBytes += recipe.byteCount();
        }
        const Address arena = m_machine.allocate(m_record.arenaBytes = m_layout.bytes);
        m_machine.upload(arena, std::string(m_layout.bytes, poison));
        for (const ArenaLayout::Place& place : m_layout.places)
            m_bound.push_back(arena + place.offset);
    }

    void run() {
        const std::vector<Buffer> expected = runSeparately(m_initial);
        try {
            submitAll(expected);
        } catch (const gpu::KernelFailed& failure) {
            m_record.problem =
                phrase("With its buffers in the arena, {} faults: {}.", failure.fault.kernel, failure.fault.message);
            return;
        }
        if (!m_record.problem.empty())
            blame(expected);
    }

private:
    /// Floating values can be moved about and still be valid, which indices may not.
    std::optional<std::size_t> inputToVary() const {
        std::optional<std::size_t> chosen;
        for (std::size_t i = m_initial.size(); i-- > 0;)
            if (m_layout.places.at(i).isInput && m_initial[i].count() > 0 && (!chosen || isFloating(m_initial[i].type)))
                chosen = i;
        return chosen;
    }

    void submitAll(const std::vector<Buffer>& expected) {
        for (std::size_t i = 0; i < m_initial.size(); ++i)
            if (m_layout.places.at(i).isInput)
                upload(i, m_initial[i]);
        submit(m_initial, expected);
        submit(m_initial, expected);
        const std::optional<std::size_t> input = inputToVary();
        if (!input)
            return;
        std::vector<Buffer> varied = m_initial;
        Buffer& values = varied[*input];
        if (isFloating(values.type))
            std::ranges::rotate(values.bytes, values.bytes.begin() + static_cast<std::ptrdiff_t>(sizeOf(values.type)));
        const std::vector<Buffer> expectedOfVaried = runSeparately(varied);
        upload(*input, values);
        submit(varied, expectedOfVaried);
        const Address own =
            rebind(*input, m_machine.allocate(values.bytes.size()), phrase("a buffer outside the arena"));
        upload(*input, m_initial[*input]);
        submit(m_initial, expected);
        submit(m_initial, expected);
        rebind(*input, own, phrase("its place in the arena"));
        submit(varied, expectedOfVaried);
    }

    void note(ReplayEvent::Kind kind, Message what) { m_record.events.push_back({kind, std::move(what)}); }

    void upload(std::size_t index, const Buffer& values) {
        m_machine.upload(m_bound[index], values.bytes);
        note(Upload, phrase("{}, {} bytes", values.name, values.bytes.size()));
    }

    Address rebind(std::size_t index, Address to, const Message& where) {
        note(Rebinding, phrase("{} to {}", m_initial[index].name, where));
        return std::exchange(m_bound[index], to);
    }

    std::vector<Buffer> contentsAt(const Addresses& addresses) const {
        std::vector<Buffer> contents = m_initial;
        for (std::size_t i = 0; i < contents.size(); ++i)
            if (!m_layout.places.at(i).isShared)
                m_machine.download(contents[i].bytes, addresses[i]);
        return contents;
    }

    std::vector<Buffer> runSeparately(const std::vector<Buffer>& initial) const {
        for (std::size_t i = 0; i < initial.size(); ++i)
            m_machine.upload(m_separate[i], initial[i].bytes);
        m_machine.record(m_separate)();
        return contentsAt(m_separate);
    }

    Message differenceOf(const std::vector<Buffer>& actual, const std::vector<Buffer>& expected) const {
        for (std::size_t i = 0; i < actual.size(); ++i)
            if (actual[i].bytes != expected[i].bytes)
                if (const BufferCheck check = checkBuffer(actual[i], expected[i], m_job.tolerance); !check.agrees())
                    return check.describeFailure();
        return "";
    }

    void submit(const std::vector<Buffer>& initial, const std::vector<Buffer>& expected) {
        const Message which = phrase("submission {}", ++m_submissions);
        // What the last submission left in an output must not pass for this one's.
        for (std::size_t i = 0; i < initial.size(); ++i) {
            if (const ArenaLayout::Place& place = m_layout.places.at(i); !place.isShared && !place.isInput)
                m_machine.upload(m_bound[i], initial[i].bytes);
            else if (place.isInput && initial[i].bytes != expected[i].bytes && m_submissions > 1)
                upload(i, initial[i]);
        }
        const auto [recording, isNew] = m_recordings.try_emplace(m_bound);
        if (isNew)
            recording->second = m_machine.record(m_bound);
        note(isNew ? Recording : CacheHit, phrase("for ") + which);
        recording->second();
        note(Submission, which);
        if (const Message difference = differenceOf(contentsAt(m_bound), expected);
            !difference.empty() && m_record.problem.empty())
            m_record.problem = phrase("In {}, with the buffers in the arena, {}.", which, difference);
    }

    /// Finds the buffers whose first contents matter, by spoiling one at a time.
    void blame(const std::vector<Buffer>& expected) {
        std::vector<std::string> names;
        const bool repeats = differenceOf(runSeparately(m_initial), expected).empty();
        for (std::size_t i = 0; i < m_initial.size() && repeats; ++i) {
            std::vector<Buffer> spoilt = m_initial;
            std::ranges::fill(spoilt[i].bytes, poison);
            try {
                if (m_layout.places.at(i).isShared && !differenceOf(runSeparately(spoilt), expected).empty())
                    names.push_back(spoilt[i].name);
            } catch (const gpu::KernelFailed&) {
                names.push_back(spoilt[i].name);
                break;
            }
        }
        if (!repeats)
            m_record.problem += phrase(" Two runs with separate buffers also differ from each other.");
        else if (!names.empty())
            m_record.problem += phrase(
                " The chain reads parts of {} that it never writes, so that memory cannot be shared: use --keep {}.",
                join(names, ","), join(names, ","));
    }

    const Job& m_job;
    ArenaLayout m_layout;
    Machine m_machine;
    ReplayRecord& m_record;
    std::vector<Buffer> m_initial;
    Addresses m_separate;
    Addresses m_bound;
    std::map<Addresses, gpu::Work> m_recordings;
    std::size_t m_submissions = 0;
};

void run(const Job& job, Machine machine, ReplayRecord& record) {
    try {
        Replay(job, std::move(machine), record).run();
    } catch (const gpu::KernelFailed& failure) {
        fail("{} ran once, and failed when it was repeated: {}", failure.fault.kernel, failure.fault.message);
    }
}

} // namespace

ReplayRecord replayOnCpu(const Job& job) {
    std::deque<std::string> allocations;
    const auto submission = [&](const Addresses& addresses) -> gpu::Work {
        executor::ExecutorSettings settings{job.timeLimit};
        std::ranges::transform(addresses, std::back_inserter(settings.storage),
                               [](Address each) { return std::bit_cast<char*>(each); });
        return [&job, settings] {
            if (const ChainOutcome outcome = executor::execute(job.chain, settings); !outcome.completed)
                throw gpu::KernelFailed(outcome.faults.back());
        };
    };
    ReplayRecord record{std::string(FixedPhrase("the CPU executor").text()),
                        "heddle " HEDDLE_VERSION " CPU executor as " + job.chain.origin.target};
    run(job,
        {[&](std::uint64_t bytes) { return std::bit_cast<Address>(allocations.emplace_back(bytes, '\0').data()); },
         [](Address to, std::string_view bytes) { std::ranges::copy(bytes, std::bit_cast<char*>(to)); },
         [](std::string& bytes, Address from) {
             std::memcpy(bytes.data(), std::bit_cast<const char*>(from), bytes.size());
         },
         submission},
        record);
    return record;
}

ReplayRecord replayOnGpu(const Job& job, gpu::Device& device, gpu::LoadedChain& loaded) {
    const GpuInfo& info = device.info();
    ReplayRecord record{info.name,
                        fmt::format("{}, {}, driver {}, {} multiprocessors, {} bytes", info.name, info.architecture,
                                    info.driver, info.multiprocessors, info.memoryBytes),
                        true};
    const auto submission = [&](const Addresses& addresses) -> gpu::Work {
        const gpu::Work launches = [&loaded, addresses] { loaded.enqueueAllOn(addresses); };
        const std::optional<gpu::Work> graph = device.record(launches);
        record.asGraph = record.asGraph && graph;
        return [&, work = graph.value_or(launches)] {
            loaded.restore(false);
            work();
            device.wait();
        };
    };
    run(job,
        {[&](std::uint64_t bytes) { return device.allocate(bytes, phrase("the replay")); },
         [&](Address to, std::string_view bytes) { device.upload(to, bytes); },
         [&](std::string& bytes, Address from) { device.download(bytes, from); }, submission},
        record);
    return record;
}

} // namespace heddle
