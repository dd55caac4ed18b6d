// The run-time side of native code: passing values to and from the interpreter, and opening windows.

#include "engine/run/executor/integer_arithmetic.h"
#include "engine/run/executor/wave.h"
#include "engine/run/native/context.h"

#include <cstring>

namespace heddle::executor::native {
namespace {

struct alignas(vectorAlignment) VectorRoom {
    std::array<char, vectorAlignment> bytes;
};

void mark(std::uint8_t* marks, std::uint64_t offset, const std::uint32_t* places, LaneMask lanes, std::uint64_t bytes) {
    forEachLane(lanes, [&](unsigned lane) {
        for (std::uint8_t& each : marksOf(marks, offset + places[lane], bytes))
            std::atomic_ref(each).store(1, std::memory_order_relaxed);
    });
}

template <typename Word> using LaneOf = std::conditional_t<sizeof(Word) == 8, std::uint64_t, std::uint32_t>;

template <typename Word>
void gatherWords(const char* memory, const std::uint32_t* places, char* values, LaneMask lanes) {
    auto* __restrict out = reinterpret_cast<LaneOf<Word>*>(values);
    const auto count = static_cast<std::size_t>(std::bit_width(lanes));
#pragma unroll 4
    for (std::size_t lane = 0; lane < count; ++lane) {
        Word word = 0;
        std::memcpy(&word, memory + places[lane], sizeof word);
        out[lane] = word;
    }
}

template <typename Word>
void scatterWords(char* memory, const std::uint32_t* places, const char* values, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
        const auto word = static_cast<Word>(reinterpret_cast<const LaneOf<Word>*>(values)[lane]);
        std::memcpy(memory + places[lane], &word, sizeof word);
    });
}

class BoundWave : public NativeWave, private Context {
public:
    BoundWave(const Function& function, const KernelCode& code, Wave& wave, StepRunner interpreter)
        : m_function(function), m_code(code), m_wave(wave), m_interpreter(interpreter), m_laneCount(wave.laneCount()),
          m_exchange((code.exchangeBytes / vectorAlignment) + 2) {
        for (const Region& region : wave.group().sharedRegions)
            m_arrays.push_back(region.data);
        for (std::size_t axis = 0; axis < threadIndices.size(); ++axis)
            threadIndices.at(axis) = wave.threadIndices(axis).data();
        threads = wave.threads();
        arguments = wave.group().globalRegions[argumentRegion].data;
        arrays = m_arrays.data();
        exchange = m_exchange.front().bytes.data();
        mark = native::mark;
        gather = {gatherWords<std::uint8_t>, gatherWords<std::uint16_t>, gatherWords<std::uint32_t>,
                  gatherWords<std::uint64_t>};
        scatter = {scatterWords<std::uint8_t>, scatterWords<std::uint16_t>, scatterWords<std::uint32_t>,
                   scatterWords<std::uint64_t>};
        runStep = [](Context* context, std::uint32_t index, LaneMask lanes) {
            return static_cast<BoundWave*>(context)->interpret(index, lanes);
        };
        allocate = [](Context* context, std::uint64_t bytes) -> void* {
            std::vector<VectorRoom>& frame = static_cast<BoundWave*>(context)->m_frame;
            frame.resize((bytes / vectorAlignment) + 1);
            return frame.data();
        };
    }

    void start() override {
        blockIndex = m_wave.group().blockIndex;
        coroutine = nullptr;
        m_call = nullptr;
    }

    NativePause resume(int& turnBudget) override {
        if (const HandOver* call = std::exchange(m_call, nullptr))
            takeResults(*call, active);
        budget = turnBudget;
        if (coroutine == nullptr)
            m_code.enter(this);
        if (coroutine != nullptr)
            m_code.resume(coroutine);
        turnBudget = budget;
        NativePause pause{.cause = cause, .steps = std::exchange(steps, 0)};
        if (cause == NativePause::Cause::Control || cause == NativePause::Cause::EndOfTurn) {
            m_call = &m_code.handOvers[handOver];
            giveOperands(*m_call);
            pause.place = {m_call->block, m_call->step, active};
            pause.live = live;
        }
        return pause;
    }

private:
    template <typename Word> Word* wordsOf(const Slot& slot) { return reinterpret_cast<Word*>(exchange + slot.at); }

    bool interpret(std::uint32_t index, LaneMask lanes) {
        const HandOver& step = m_code.handOvers[index];
        giveOperands(step);
        const Operation& operation = m_function.blocks[step.block][step.step];
        const std::uint64_t address = step.opensWindow ? m_wave.read(operation.operands[0])[firstLane(lanes)] : 0;
        const StepOutcome outcome = m_interpreter(m_wave, {step.block, step.step, lanes});
        if (outcome == StepOutcome::Failed)
            return false;
        if (outcome == StepOutcome::EndTurn)
            budget = 0;
        takeResults(step, lanes);
        if (step.opensWindow)
            openWindow(operation.space(), operation.code == Opcode::Store, address);
        return true;
    }

    void giveOperands(const HandOver& step) {
        for (const Slot& slot : step.operands) {
            std::uint64_t* lanes = m_wave.write(slot.index);
            if (slot.shape.hasBases())
                spread(slot.shape, wordsOf<std::uint64_t>(slot), lanes);
            else if (widthFor(slot.shape.ones) == 64)
                std::copy_n(wordsOf<std::uint64_t>(slot), m_laneCount, lanes);
            else
                std::copy_n(wordsOf<std::uint32_t>(slot), m_laneCount, lanes);
        }
    }

    void spread(const Shape& shape, const std::uint64_t* scalars, std::uint64_t* lanes) const {
        const unsigned run = std::min(shape.run, m_laneCount);
        for (unsigned first = 0; first < m_laneCount; first += run) {
            const std::uint64_t base = scalars[first / run];
            if (shape.kind == Shape::Kind::Even) {
                std::fill_n(lanes + first, run, base);
            } else if (const LaneNumbers& offsets = *shape.offsets; shape.kind == Shape::Kind::Offset) {
                for (unsigned lane = first; lane < first + run; ++lane)
                    lanes[lane] = static_cast<std::uint32_t>(base + offsets[lane]);
            } else {
                const auto index = static_cast<std::uint32_t>(scalars[(m_laneCount + first) / run]);
                const std::uint64_t sign = shape.isSigned ? std::uint64_t{1} << 31 : 0;
                const std::uint64_t scale = shape.scale;
                for (unsigned lane = first; lane < first + run; ++lane)
                    lanes[lane] = base + (scale * (((index + offsets[lane]) ^ sign) - sign));
            }
        }
    }

    void takeResults(const HandOver& step, LaneMask activeLanes) {
        for (const Slot& slot : step.results) {
            const std::uint64_t* lanes = m_wave.read(slot.index);
            if (slot.shape.hasBases()) {
                const unsigned run = std::min(slot.shape.run, m_laneCount);
                for (unsigned first = 0; first < m_laneCount; first += run) {
                    const LaneMask here = (activeLanes >> first) & lowBits(run);
                    wordsOf<std::uint64_t>(slot)[first / run] = here == 0 ? 0 : lanes[first + firstLane(here)];
                }
            } else if (widthFor(slot.shape.ones) == 64) {
                std::copy_n(lanes, m_laneCount, wordsOf<std::uint64_t>(slot));
            } else {
                std::copy_n(lanes, m_laneCount, wordsOf<std::uint32_t>(slot));
            }
        }
    }

    void openWindow(Space declared, bool writes, std::uint64_t address) {
        const Space space = declared == Space::Flat ? spaceOfFlat(address) : declared;
        const std::uint64_t aperture = declared == Space::Flat && space == Space::Shared ? apertureOf(space) << 32 : 0;
        const std::uint64_t number = regionOf(space, address - aperture);
        const GroupState& group = m_wave.group();
        const std::vector<Region>& regions = space == Space::Shared ? group.sharedRegions : group.globalRegions;
        if (space == Space::Private || number >= regions.size())
            return;
        const Region& region = regions[number];
        // An access just outside a region succeeds without using it.
        const std::atomic<bool>* used = writes ? region.written : region.read;
        const bool mayWrite = region.writable && (region.heldUntil == nullptr || region.heldUntil->try_wait());
        if ((writes && !mayWrite) || (used != nullptr && !used->load(std::memory_order_relaxed)))
            return;
        windows.at(firstWindowOf(declared, writes) + (number % windowsOfKind)) = {
            aperture + regionStart(space, number), region.size, region.data, region.marks};
    }

    const Function& m_function;
    const KernelCode& m_code;
    Wave& m_wave;
    StepRunner m_interpreter;
    unsigned m_laneCount;
    const HandOver* m_call = nullptr; ///< Where it has paused. A call there has results to take.
    std::vector<char*> m_arrays;
    std::vector<VectorRoom> m_exchange;
    std::vector<VectorRoom> m_frame;
};

class LoadedKernel : public NativeKernel {
public:
    LoadedKernel(const Function& function, KernelCode code) : m_function(function), m_code(std::move(code)) {}

    std::unique_ptr<NativeWave> bind(Wave& wave, StepRunner runStep) const override {
        return std::make_unique<BoundWave>(m_function, m_code, wave, runStep);
    }

private:
    const Function& m_function;
    KernelCode m_code;
};

} // namespace

std::unique_ptr<NativeKernel> makeKernel(const Function& function, KernelCode code) {
    return std::make_unique<LoadedKernel>(function, std::move(code));
}

} // namespace heddle::executor::native
