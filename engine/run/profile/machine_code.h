#pragma once

#include "engine/target/occupancy.h"

#include <array>
#include <map>

namespace heddle {

/// What the time model needs to know of one machine instruction, whichever vendor's it is.
struct MachineStep {
    enum class Kind : std::uint8_t {
        Other,
        Vector,   ///< Arithmetic on floats.
        Integer,  ///< With moves, comparisons and logic.
        Multiply, ///< Of integers, or of halves.
        Scalar,
        Double,
        Transcendental, ///< With the conversions that share its pipe.
        Matrix,
        FloatMatrix, ///< On floats or doubles.
        AsyncMatrix,
        Branch,
        Barrier,
        Shuffle,
        Commit, ///< It ends when the asynchronous copies ahead of it do.
        // These take their addresses from a trace.
        Constant,
        Lds,
        Load,
        Store,
        Atomic,
        ScratchLoad,
        ScratchStore,
    };

    /// AMD's wait counters, or NVIDIA's scoreboards.
    static constexpr std::size_t counterCount = 10;

    Kind kind = Kind::Other;
    /// How many plain instructions of its kind it costs. For a matrix, its operations, as if they were on halves.
    float work = 1;
    std::uint8_t stall = 1;   ///< The cycles until its wave may issue again, if nothing else holds that up.
    std::uint16_t raises = 0; ///< A bit for each counter that counts it until it ends.
    std::uint16_t holds = 0;  ///< The same, until it has read its operands.
    std::uint16_t awaits = 0; ///< A bit for each counter that it waits on.
    std::array<std::uint8_t, counterCount> allowed{}; ///< How many operations each of those may leave in flight.
    std::uint8_t bytes = 4;                           ///< For each lane.
    std::uint32_t place = 0;                          ///< Its constant offset in scratch.
    bool isFlat = false;
    bool isAsync = false;
    bool bypassesL1 = false;
    bool isReduced = false; ///< Lanes that aim at one address make one atomic operation.
    bool isRetried = false; ///< It is the compare-and-swap of a loop.
    bool isOnFloats = false;
    std::uint32_t offset = 0; ///< In its function.
    std::uint32_t line = 0;

    template <typename Archive> void serialize(Archive& archive) {
        archive(kind, work, stall, raises, holds, awaits, allowed, bytes, place, isFlat, isAsync, bypassesL1, isReduced,
                isRetried, isOnFloats, offset, line);
    }
};

/// Machine code that does the work of one block of the executor's program, for `copies` of its turns.
struct MachineBlock {
    std::uint32_t copies = 1; ///< More than one where the assembler has unrolled a loop.
    std::vector<std::uint32_t> steps;

    template <typename Archive> void serialize(Archive& archive) { archive(copies, steps); }
};

template <typename Archive> void serialize(Archive& archive, OccupancyInputs& inputs) {
    archive(inputs.waveSize, inputs.workgroupProcessorMode, inputs.vectorRegisters, inputs.reservedVectorRegisters,
            inputs.scalarRegisters, inputs.ldsBytes);
}

struct MachineKernel {
    OccupancyInputs resources;
    std::uint32_t scratchBytes = 0;

    template <typename Archive> void serialize(Archive& archive) { archive(resources, scratchBytes); }
};

/// The final code of a program, tied to the blocks that its probes count.
struct MachineCode {
    std::vector<MachineStep> steps;
    /// By probed block, the ways in which it can run, those with the most copies first.
    std::map<std::uint32_t, std::vector<MachineBlock>> blocks;
    std::map<std::string, MachineKernel> kernels; ///< By symbol. Empty if the machine code is unknown.

    template <typename Archive> void serialize(Archive& archive) { archive(steps, blocks, kernels); }
};

} // namespace heddle
