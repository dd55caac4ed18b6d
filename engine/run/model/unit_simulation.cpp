#include "engine/run/model/unit_simulation.h"

#include "engine/run/model/wave_stream.h"

#include <cmath>
#include <numeric>
#include <queue>

namespace heddle::model {
namespace {

constexpr std::size_t simdCount = 4;
constexpr double mostSimulatedItems = 1'500'000;

enum class Pipe : std::uint8_t { Issue, Vector, Integer, Multiply, Scalar, Double, Transcendental, Matrix, None };

/// What a step costs on one GPU.
struct StepCost {
    Pipe pipe = Pipe::None;
    Limiter resource = Limiter::Vector;
    double cycles = 0;
    double lead = 0; ///< How long before its pipe takes it the wave may go on.
    double stall = 0;
    double latency = 0; ///< Until the counters that it raises fall.
};

StepCost costOf(const MachineStep& step, const UnitSetting& setting) {
    const Performance& gpu = setting.gpu;
    const bool isNvidia = setting.target.vendor == Vendor::Nvidia;
    // AMD has one pipe for nearly all.
    const auto own = [&](Pipe pipe) { return isNvidia ? pipe : Pipe::Vector; };
    constexpr double latencyOfPipe = 18;
    StepCost cost;
    switch (step.kind) {
    case StepKind::Vector: cost = {Pipe::Vector, Limiter::Vector, gpu.vectorCycles}; break;
    case StepKind::Integer: cost = {own(Pipe::Integer), Limiter::Vector, gpu.integerCycles}; break;
    case StepKind::Multiply: cost = {own(Pipe::Multiply), Limiter::Vector, gpu.multiplyCycles}; break;
    case StepKind::Scalar: cost = {Pipe::Scalar, Limiter::Scalar, gpu.scalarCycles}; break;
    case StepKind::Double: cost = {own(Pipe::Double), Limiter::Double, gpu.doubleCycles}; break;
    case StepKind::Transcendental:
        cost = {setting.target.lds >= LdsDesign::Rdna3 ? Pipe::Transcendental : Pipe::Vector, Limiter::Transcendental,
                gpu.transcendentalCycles, isNvidia ? 2 * gpu.transcendentalCycles : 0};
        break;
    case StepKind::Matrix:
        cost = {setting.target.hasWorkgroupProcessors ? Pipe::Vector : Pipe::Matrix, Limiter::Matrix,
                1 / gpu.matrixRate};
        break;
    case StepKind::FloatMatrix: cost = {Pipe::Matrix, Limiter::Matrix, 1 / gpu.floatMatrixRate}; break;
    case StepKind::AsyncMatrix:
        cost = {Pipe::Matrix, Limiter::Matrix, 1 / gpu.asyncMatrixRate, 4 * step.work / gpu.asyncMatrixRate};
        break;
    default: break;
    }
    cost.cycles *= step.work;
    cost.stall = !isNvidia && cost.pipe == Pipe::Vector ? std::max<double>(step.stall, cost.cycles) : step.stall;
    // A branch empties the wave's buffer of instructions.
    if (step.kind == StepKind::Branch)
        cost.stall += isNvidia ? 4 : 12;
    cost.latency = cost.cycles + latencyOfPipe;
    return cost;
}

/// When the operations on one of a wave's counters end, which they do in order.
class Counter {
public:
    void raise(double until, StepKind kind) {
        const auto& last = m_ends[(m_count - 1) % m_ends.size()];
        m_ends[m_count % m_ends.size()] = until > last.first ? std::pair(until, kind) : last;
        ++m_count;
    }

    std::pair<double, StepKind> fallsTo(std::uint32_t allowed) const {
        return allowed < std::min<std::size_t>(m_count, m_ends.size()) ? m_ends[(m_count - 1 - allowed) % m_ends.size()]
                                                                       : std::pair(0.0, StepKind::Other);
    }

private:
    std::array<std::pair<double, StepKind>, 64> m_ends{};
    std::size_t m_count = 0;
};

struct SimulatedWave {
    std::span<const StreamItem> items; ///< Those still to come.
    Client client;
    double ready = 0;
    double skipped = 0; ///< The cycles of the turns that were skipped.
    double loadsDone = 0;
    double copiesDone = 0;
    double storesDone = 0;
    std::array<Counter, MachineStep::counterCount> counters;
    std::vector<Inflow> watches;
};

/// A place for one workgroup.
struct Slot {
    std::size_t group = 0;
    std::uint32_t running = 0;
    std::vector<std::uint32_t> atBarrier;
    double end = 0;
    double fullEnd = 0; ///< With the turns that were skipped.
    double skipped = 0; ///< By its earlier workgroups.
    double lastFullEnd = 0;
};

class UnitSimulation {
public:
    UnitSimulation(const UnitSetting& setting, const MachineCode& machine, const GridSample& sample,
                   const Sharing& sharing)
        : m_setting(setting), m_gpu(setting.gpu), m_machine(machine), m_sample(sample), m_memory(setting, sharing),
          m_slots(setting.residentGroups), m_waves(std::size_t{setting.residentGroups} * setting.wavesOfGroup),
          m_times(machine.steps.size()) {
        m_costs.reserve(machine.steps.size());
        for (const MachineStep& step : machine.steps)
            m_costs.push_back(costOf(step, setting));
        m_dispatchCycles =
            m_gpu.cyclesOf(std::max(m_gpu.workgroupNs, m_gpu.waveNs * setting.wavesOfGroup)) / setting.share;
    }

    UnitOutcome run(double groups) {
        const double resident = m_setting.residentGroups;
        double items = 1;
        for (const std::vector<StreamItem>& stream : streamsOf(0))
            items += static_cast<double>(stream.size());
        items += 4.0 * static_cast<double>(m_sample.ofOneUnit.front()->lines.size());
        const double rounds = std::clamp(std::floor(mostSimulatedItems / (items * resident)), 2.0, 12.0);
        const double lastRound = groups - (resident * (std::ceil(groups / resident) - 1));
        m_groups = static_cast<std::size_t>(std::min(groups, (resident * (rounds - 1)) + lastRound));
        for (std::size_t slot = 0; slot < m_slots.size(); ++slot)
            startGroup(slot, 0);
        while (!m_queue.empty()) {
            const std::uint32_t wave = m_queue.top().second;
            m_queue.pop();
            issue(wave);
        }
        return outcomeFor(groups);
    }

private:
    const std::vector<std::vector<StreamItem>>& streamsOf(std::size_t group) {
        const GroupTrace* trace = m_sample.ofOneUnit[group % m_sample.ofOneUnit.size()];
        const auto [streams, isNew] = m_streams.try_emplace(trace);
        for (std::size_t wave = 0; isNew && wave < trace->waves.size(); ++wave)
            streams->second.push_back(streamOf(*trace, trace->waves[wave], m_machine));
        return streams->second;
    }

    void startGroup(std::size_t place, double now) {
        if (m_paces.size() == m_groups)
            return;
        Slot& slot = m_slots[place];
        slot.group = m_paces.size();
        m_paces.push_back(0);
        slot.running = m_setting.wavesOfGroup;
        const double start = m_dispatcher.take(now, m_dispatchCycles, 1);
        const std::vector<const GroupTrace*>& traces = m_sample.ofOneUnit;
        m_work += traces[slot.group % traces.size()]->work;
        for (std::uint32_t i = 0; i < m_setting.wavesOfGroup; ++i) {
            const auto number = static_cast<std::uint32_t>((place * m_setting.wavesOfGroup) + i);
            SimulatedWave& wave = m_waves[number];
            wave.items = streamsOf(slot.group)[i];
            wave.client = {traces[slot.group % traces.size()],
                           number,
                           slot.group / traces.size(),
                           slot.group,
                           {},
                           wave.client.skipped};
            wave.ready = start;
            wave.skipped = 0;
            m_queue.emplace(start, number);
        }
    }

    void pass(SimulatedWave& wave, const StreamItem& item, double until) {
        const double cycles = std::max(until - wave.ready, 0.0);
        wave.ready += cycles;
        wave.skipped += (item.weight - 1) * cycles;
        m_times[item.step].all += item.weight * cycles;
    }

    void wait(SimulatedWave& wave, const StreamItem& item, double until, StepKind awaited) {
        if (until <= wave.ready)
            return;
        m_times[item.step].waiting += item.weight * (until - wave.ready);
        m_times[item.step].awaited = std::max(m_times[item.step].awaited, awaited);
        pass(wave, item, until);
    }

    /// Goes past marks and waits, up to the time at which the next instruction is ready.
    void prepare(std::uint32_t number) {
        SimulatedWave& wave = m_waves[number];
        for (; !wave.items.empty() && wave.items.front().step >= StreamItem::skip; wave.items = wave.items.subspan(1)) {
            if (wave.items.front().step == StreamItem::watchStarts) {
                wave.watches.push_back(wave.client.own);
            } else if (!wave.watches.empty()) {
                Inflow watched = wave.client.own;
                watched.add(wave.watches.back(), -1);
                wave.watches.pop_back();
                wave.client.own.add(watched, wave.items.front().weight);
                wave.client.skipped.add(watched, wave.items.front().weight);
            }
        }
        if (!wave.items.empty()) {
            const MachineStep& step = m_machine.steps[wave.items.front().step];
            forEachLane(step.awaits, [&](unsigned counter) {
                const auto [until, awaited] = wave.counters.at(counter).fallsTo(step.allowed.at(counter));
                wait(wave, wave.items.front(), until, awaited);
            });
        }
        m_queue.emplace(wave.ready, number);
    }

    double access(SimulatedWave& wave, const StreamItem& item, const MachineStep& step, double& start) {
        const TracedRequest* request =
            item.request == StreamItem::none ? nullptr : &wave.client.trace->requests[item.request];
        auto [accepted, done] = m_memory.serve(step, request, wave.client, start, item.weight);
        start = std::max(start, accepted);
        if (step.isAsync)
            wave.copiesDone = std::max(wave.copiesDone, done);
        else if (step.kind == StepKind::Load || step.kind == StepKind::ScratchLoad)
            done = wave.loadsDone = std::max(wave.loadsDone, done);
        else if (step.kind == StepKind::Store || step.kind == StepKind::Atomic)
            wave.storesDone = std::max(wave.storesDone, done);
        return done;
    }

    void issue(std::uint32_t number) {
        SimulatedWave& wave = m_waves[number];
        if (wave.items.empty()) {
            endWave(number);
            return;
        }
        const StreamItem& item = wave.items.front();
        if (item.step >= StreamItem::skip) {
            prepare(number);
            return;
        }
        const MachineStep& step = m_machine.steps[item.step];
        const StepCost& cost = m_costs[item.step];
        auto& pipes = m_pipes[number % simdCount];
        double start = pipes[static_cast<std::size_t>(Pipe::Issue)].take(wave.ready, m_gpu.issueCycles, item.weight);
        double done = start + cost.latency;
        if (cost.pipe != Pipe::None) {
            const double fed =
                step.kind == StepKind::AsyncMatrix ? m_memory.readMatrixOperands(step, start, item.weight) : start;
            const double taken = pipes[static_cast<std::size_t>(cost.pipe)].take(fed, cost.cycles, item.weight);
            m_cyclesOfKinds[static_cast<std::size_t>(cost.resource)] += cost.cycles * item.weight;
            done = taken + cost.latency;
            start = std::max(start, taken - cost.lead);
        } else if (step.kind == StepKind::Commit) {
            done = wave.copiesDone;
        } else if (step.kind >= StepKind::Shuffle) {
            done = access(wave, item, step, start);
        }
        constexpr double cyclesToReadOperands = 8;
        forEachLane(step.holds, [&](unsigned counter) {
            wave.counters.at(counter).raise(start + cyclesToReadOperands, StepKind::Other);
        });
        forEachLane(step.raises, [&](unsigned counter) {
            wave.counters.at(counter).raise(done, step.kind == StepKind::Commit ? StepKind::Load : step.kind);
        });
        pass(wave, item, start + cost.stall);
        if (step.kind == StepKind::Barrier) {
            m_slots[number / m_setting.wavesOfGroup].atBarrier.push_back(number);
            openBarrier(m_slots[number / m_setting.wavesOfGroup],
                        m_barriers.take(start, m_cyclesOfArrival, item.weight));
            return;
        }
        wave.items = wave.items.subspan(1);
        prepare(number);
    }

    void openBarrier(Slot& slot, double now) {
        if (slot.atBarrier.size() < slot.running)
            return;
        for (const std::uint32_t number : std::exchange(slot.atBarrier, {})) {
            SimulatedWave& wave = m_waves[number];
            wait(wave, wave.items.front(), now + m_gpu.barrierCycles - (3 * m_cyclesOfArrival), StepKind::Barrier);
            wave.items = wave.items.subspan(1);
            prepare(number);
        }
    }

    void endWave(std::uint32_t number) {
        const SimulatedWave& wave = m_waves[number];
        Slot& slot = m_slots[number / m_setting.wavesOfGroup];
        // On AMD a wave keeps its place until its stores have arrived.
        const double end = m_setting.target.vendor == Vendor::Amd ? std::max(wave.ready, wave.storesDone) : wave.ready;
        m_storesDone = std::max(m_storesDone, wave.storesDone + wave.skipped + slot.skipped);
        slot.end = std::max(slot.end, end);
        slot.fullEnd = std::max(slot.fullEnd, end + wave.skipped + slot.skipped);
        if (--slot.running > 0) {
            openBarrier(slot, wave.ready);
            return;
        }
        slot.skipped = slot.fullEnd - slot.end;
        m_paces[slot.group] = slot.fullEnd - std::exchange(slot.lastFullEnd, slot.fullEnd);
        startGroup(number / m_setting.wavesOfGroup, slot.end + m_gpu.turnaroundCycles);
    }

    std::array<double, resourceCount> busyCycles() const {
        const auto busiest = [&](std::initializer_list<Pipe> pipes) {
            double most = 0;
            for (const auto& simd : m_pipes)
                for (const Pipe pipe : pipes)
                    most = std::max(most, simd[static_cast<std::size_t>(pipe)].busy);
            return most;
        };
        std::array<double, resourceCount> busy{};
        const auto of = [&](Limiter resource) -> double& { return busy.at(static_cast<std::size_t>(resource)); };
        of(Limiter::Issue) = busiest({Pipe::Issue});
        of(Limiter::Vector) = busiest({Pipe::Vector, Pipe::Integer, Pipe::Multiply});
        of(Limiter::Scalar) = busiest({Pipe::Scalar});
        // Where one of these shares the vector pipe and takes most of it, that pipe's load goes by its name.
        for (const Limiter resource : {Limiter::Double, Limiter::Transcendental, Limiter::Matrix}) {
            of(resource) = m_cyclesOfKinds.at(static_cast<std::size_t>(resource)) / simdCount;
            if (m_setting.target.vendor == Vendor::Amd && 2 * of(resource) > of(Limiter::Vector) &&
                of(resource) < of(Limiter::Vector) && busiest({Pipe::Matrix, Pipe::Transcendental}) < of(resource) / 2)
                of(resource) = std::exchange(of(Limiter::Vector), of(Limiter::Vector) - of(resource));
        }
        of(Limiter::Dispatch) = m_dispatcher.busy - m_dispatchCycles;
        m_memory.addBusy(busy);
        return busy;
    }

    UnitOutcome outcomeFor(double groups) {
        const std::size_t resident = m_slots.size();
        const auto simulated = static_cast<double>(m_groups);
        UnitOutcome outcome{std::max(m_storesDone, m_memory.drainedAt()), busyCycles(), std::move(m_times)};
        double meanEnd = 0;
        for (const Slot& slot : m_slots) {
            outcome.cycles = std::max(outcome.cycles, slot.fullEnd);
            meanEnd += slot.fullEnd / static_cast<double>(resident);
        }
        const double evenly = m_sample.meanWork * simulated / std::max(m_work, 1.0);
        const double scale = m_groups > resident && m_work > 0 ? evenly : 1;
        if (!m_sample.isEven && m_groups > resident) {
            outcome.cycles = std::max(meanEnd * scale * groups / simulated, m_paces.front());
        } else if (groups > simulated) {
            // The first round starts all at once, and the last has the unit to itself.
            const std::size_t end = (m_groups - 1) / resident * resident;
            const std::span<const double> steady = std::span(m_paces).first(end).subspan(end > resident ? resident : 0);
            const double pace =
                std::accumulate(steady.begin(), steady.end(), 0.0) / static_cast<double>(steady.size() * resident);
            outcome.cycles = scale * (outcome.cycles + ((groups - simulated) * pace));
        }
        for (std::size_t resource = 0; resource < resourceCount; ++resource) {
            outcome.busy.at(resource) *=
                groups / simulated * (static_cast<Limiter>(resource) == Limiter::Dispatch ? 1 : scale);
            outcome.cycles = std::max(outcome.cycles, outcome.busy.at(resource));
        }
        return outcome;
    }

    using Turn = std::pair<double, std::uint32_t>;

    const UnitSetting& m_setting;
    const Performance& m_gpu;
    const MachineCode& m_machine;
    const GridSample& m_sample;
    MemorySystem m_memory;
    std::vector<StepCost> m_costs;
    std::map<const GroupTrace*, std::vector<std::vector<StreamItem>>> m_streams;
    std::vector<Slot> m_slots;
    std::vector<SimulatedWave> m_waves;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> m_queue;
    std::array<std::array<Server, static_cast<std::size_t>(Pipe::None)>, simdCount> m_pipes{};
    Server m_dispatcher;
    Server m_barriers;
    /// NVIDIA documents that 16 threads arrive at barriers in a cycle. The measured latency is that of four waves.
    double m_cyclesOfArrival = m_setting.target.vendor == Vendor::Nvidia ? 2 : 0;
    double m_dispatchCycles = 0;
    std::size_t m_groups = 0;
    std::vector<double> m_paces; ///< By workgroup, the cycles from the end of the one before it in its slot to its own.
    std::vector<StepTime> m_times;
    std::array<double, resourceCount> m_cyclesOfKinds{};
    double m_work = 0;
    double m_storesDone = 0;
};

} // namespace

UnitOutcome simulateUnit(const UnitSetting& setting, const MachineCode& machine, const GridSample& sample,
                         const Sharing& sharing, double groups) {
    return UnitSimulation(setting, machine, sample, sharing).run(groups);
}

} // namespace heddle::model
