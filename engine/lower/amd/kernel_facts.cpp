#include "engine/lower/amd/amd_lowering.h"

#include "engine/compile/bitcode.h"
#include "engine/lower/amd/source_lines.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace heddle {
namespace {

using llvm::dyn_cast;
using llvm::isa;
using lower::lineOf;

constexpr unsigned globalSpace = 1;
constexpr unsigned privateSpace = 5;
constexpr unsigned mostTurnsToUnroll = 256;

/// The values that `roots` are computed from, and themselves. It does not look behind one that `isLeaf`.
template <typename Leaf>
std::vector<const llvm::Value*> sourcesOf(std::vector<const llvm::Value*> roots, const Leaf& isLeaf) {
    constexpr std::size_t mostFollowed = 2000;
    llvm::SmallPtrSet<const llvm::Value*, 32> seen(roots.begin(), roots.end());
    for (std::size_t i = 0; i < std::min(roots.size(), mostFollowed); ++i)
        if (const auto* instruction = dyn_cast<llvm::Instruction>(roots[i]);
            instruction != nullptr && !isLeaf(*instruction))
            for (const llvm::Value* operand : instruction->operands())
                if (!isa<llvm::Constant>(operand) && seen.insert(operand).second)
                    roots.push_back(operand);
    return roots;
}

std::vector<const llvm::Value*> sourcesOf(const llvm::Value* root) {
    return sourcesOf({root}, [](const llvm::Instruction&) { return false; });
}

bool callsIntrinsic(const llvm::Value* value, llvm::StringRef prefix) {
    const auto* call = dyn_cast<llvm::IntrinsicInst>(value);
    return call != nullptr && call->getCalledFunction()->getName().starts_with(prefix);
}

/// The numbers of workgroups come first among the hidden arguments, and are the only ones of 32 bits there.
bool readsGridSize(const llvm::Value* value) {
    const auto* load = dyn_cast<llvm::LoadInst>(value);
    return load != nullptr && load->getType()->isIntegerTy(32) &&
           callsIntrinsic(llvm::getUnderlyingObject(load->getPointerOperand()), "llvm.amdgcn.implicitarg.ptr");
}

bool isGlobalLoad(const llvm::Value* value) {
    const auto* load = dyn_cast<llvm::LoadInst>(value);
    return load != nullptr && load->getPointerAddressSpace() <= globalSpace;
}

bool keepsOrder(const llvm::Instruction& instruction) {
    return instruction.isAtomic() || instruction.isVolatile() ||
           callsIntrinsic(&instruction, "llvm.amdgcn.s.barrier") ||
           (isa<llvm::CallBase>(instruction) && !isa<llvm::IntrinsicInst>(instruction));
}

/// With an atomic, as in a queue of work, each thread gets a value of its own too.
bool differsByThread(const llvm::Instruction& instruction) {
    return callsIntrinsic(&instruction, "llvm.amdgcn.workitem.id") ||
           callsIntrinsic(&instruction, "llvm.amdgcn.mbcnt") ||
           (isa<llvm::AtomicRMWInst>(instruction) && !instruction.use_empty()) ||
           (isa<llvm::CallBase>(instruction) && !isa<llvm::IntrinsicInst>(instruction));
}

/// The instructions that `isRoot` accepts, and all that are computed from them.
template <typename Root> std::set<const llvm::Value*> dependantsOf(const llvm::Function& function, const Root& isRoot) {
    std::vector<const llvm::Value*> pending;
    for (const llvm::Instruction& instruction : llvm::instructions(function))
        if (isRoot(instruction))
            pending.push_back(&instruction);
    std::set<const llvm::Value*> reached;
    while (!pending.empty()) {
        const llvm::Value* value = pending.back();
        pending.pop_back();
        if (reached.insert(value).second)
            pending.insert(pending.end(), value->user_begin(), value->user_end());
    }
    return reached;
}

bool isDouble(const llvm::Value* value) {
    return value->getType()->getScalarType()->isDoubleTy();
}

std::string nameOf(llvm::AllocaInst& array) {
    for (const llvm::DbgVariableRecord* record : llvm::findDVRDeclares(&array))
        return record->getVariable()->getName().str();
    for (const llvm::DbgVariableRecord* record : llvm::at::getDVRAssignmentMarkers(&array))
        return record->getVariable()->getName().str();
    return {};
}

class Examiner {
public:
    explicit Examiner(llvm::Function& kernel)
        : m_kernel(kernel), m_dominators(kernel), m_loops(m_dominators),
          m_libraryFacts(kernel.getParent()->getTargetTriple()), m_library(m_libraryFacts), m_assumptions(kernel),
          m_evolution(kernel, m_library, m_assumptions, m_dominators, m_loops) {}

    KernelFacts examine() {
        for (llvm::Instruction& instruction : llvm::instructions(m_kernel)) {
            if (auto* array = dyn_cast<llvm::AllocaInst>(&instruction))
                examineArray(*array);
            else if (instruction.isIntDivRem())
                examineDivision(instruction);
        }
        for (const llvm::Loop* loop : m_loops.getLoopsInPreorder())
            if (loop->isInnermost())
                examineLoop(*loop);
        findGathers();
        findOrderedLoads();
        findStrayDoubles();
        return std::move(m_facts);
    }

private:
    std::uint32_t startOf(const llvm::Loop& loop) const { return lineOf(loop.getStartLoc().get(), m_kernel); }

    void examineArray(llvm::AllocaInst& array) {
        IndexedArray found{nameOf(array),
                           array.getAllocationSize(array.getDataLayout()).value_or(llvm::TypeSize::getZero())};
        std::vector<const llvm::Value*> indices;
        for (std::vector<const llvm::Value*> pointers{&array}; !pointers.empty();) {
            const llvm::Value* pointer = pointers.back();
            pointers.pop_back();
            for (const llvm::User* user : pointer->users()) {
                const auto* step = dyn_cast<llvm::GetElementPtrInst>(user);
                if (step != nullptr || isa<llvm::AddrSpaceCastInst>(user))
                    pointers.push_back(user);
                if (step != nullptr && !step->hasAllConstantIndices()) {
                    found.lines.insert(lineOf(*step));
                    indices.insert(indices.end(), step->idx_begin(), step->idx_end());
                }
            }
        }
        if (indices.empty())
            return;
        found.countedLoops = countedLoopsBehind(indices);
        m_facts.indexedArrays.push_back(std::move(found));
    }

    Lines countedLoopsBehind(const std::vector<const llvm::Value*>& indices) {
        const auto isLeaf = [](const llvm::Value& value) {
            return !isa<llvm::BinaryOperator, llvm::CastInst, llvm::Constant>(value);
        };
        Lines lines;
        for (const llvm::Value* source : sourcesOf(indices, isLeaf)) {
            if (!isLeaf(*source))
                continue;
            const auto* counter = dyn_cast<llvm::PHINode>(source);
            const llvm::Loop* loop = counter != nullptr ? m_loops.getLoopFor(counter->getParent()) : nullptr;
            const unsigned turns = loop != nullptr ? m_evolution.getSmallConstantTripCount(loop) : 0;
            if (turns == 0 || turns > mostTurnsToUnroll)
                return {};
            lines.insert(startOf(*loop));
        }
        return lines;
    }

    void examineDivision(const llvm::Instruction& division) {
        const bool inLoop = m_loops.getLoopFor(division.getParent()) != nullptr;
        if (!isa<llvm::Constant>(division.getOperand(1)) &&
            (inLoop || std::ranges::any_of(sourcesOf(&division), [](const llvm::Value* each) {
                 return callsIntrinsic(each, "llvm.amdgcn.workitem.id");
             })))
            m_facts.divisions.push_back(
                {lineOf(division),
                 fmt::format("{}.i{}", division.getOpcodeName(), division.getType()->getScalarSizeInBits()), inLoop});
    }

    void examineLoop(const llvm::Loop& loop) {
        LoadingLoop found{.line = startOf(loop), .isCountable = m_evolution.hasLoopInvariantBackedgeTakenCount(&loop)};
        std::vector<const llvm::Value*> steering;
        for (const llvm::BasicBlock* block : loop.blocks()) {
            if (loop.isLoopExiting(block))
                steering.push_back(block->getTerminator());
            for (const llvm::Instruction& instruction : *block) {
                if (keepsOrder(instruction))
                    return;
                if (isGlobalLoad(&instruction)) {
                    found.loads.insert(lineOf(instruction));
                    steering.push_back(llvm::getLoadStorePointerOperand(&instruction));
                }
            }
        }
        const auto isOutside = [&](const llvm::Instruction& each) { return !loop.contains(&each); };
        const auto loadsHere = [&](const llvm::Value* each) {
            return isGlobalLoad(each) && loop.contains(llvm::cast<llvm::Instruction>(each));
        };
        for (const llvm::Value* source : sourcesOf(steering, isOutside)) {
            const auto* carried = dyn_cast<llvm::PHINode>(source);
            if (carried == nullptr || carried->getParent() != loop.getHeader())
                continue;
            // Where a turn goes by what the last one loaded, as along a list, none can start early.
            if (std::ranges::any_of(sourcesOf({carried}, isOutside), loadsHere))
                return;
            for (const llvm::Value* next : carried->incoming_values())
                if (const auto* step = dyn_cast<llvm::Instruction>(next); step != nullptr && loop.contains(step))
                    found.stridesByGrid = found.stridesByGrid || dependsOnGrid(*step, *carried);
        }
        if (!found.loads.empty())
            m_facts.loadingLoops.push_back(std::move(found));
    }

    /// Every block's size is chosen by a comparison with the grid's, which does not count.
    static bool dependsOnGrid(const llvm::Instruction& step, const llvm::PHINode& counter) {
        return std::ranges::any_of(
            sourcesOf({&step},
                      [&](const llvm::Instruction& each) { return &each == &counter || isa<llvm::LoadInst>(each); }),
            readsGridSize);
    }

    void findGathers() {
        const std::set<const llvm::Value*> byThread = dependantsOf(m_kernel, differsByThread);
        m_facts.tellsThreadsApart = !byThread.empty();
        const std::set<const llvm::Value*> loaded = dependantsOf(m_kernel, [&](const llvm::Instruction& each) {
            const auto* load = dyn_cast<llvm::LoadInst>(&each);
            return load != nullptr && load->getPointerAddressSpace() != privateSpace && byThread.contains(load);
        });
        for (const llvm::Instruction& instruction : llvm::instructions(m_kernel)) {
            const auto* atomic = dyn_cast<llvm::AtomicRMWInst>(&instruction);
            const llvm::Value* pointer =
                atomic != nullptr ? atomic->getPointerOperand() : llvm::getLoadStorePointerOperand(&instruction);
            if (!loaded.contains(pointer) || pointer->getType()->getPointerAddressSpace() > globalSpace)
                continue;
            const auto* parameter = dyn_cast<llvm::Argument>(llvm::getUnderlyingObject(pointer, 0));
            m_facts.gathers.push_back({lineOf(instruction), parameter != nullptr
                                                                ? std::optional<std::size_t>(parameter->getArgNo())
                                                                : std::nullopt});
        }
    }

    static const llvm::Argument* aliasingParameterOf(const llvm::Instruction& access) {
        const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&access);
        const auto* parameter =
            pointer != nullptr ? dyn_cast<llvm::Argument>(llvm::getUnderlyingObject(pointer, 0)) : nullptr;
        return parameter != nullptr && !parameter->hasNoAliasAttr() && !parameter->hasByRefAttr() ? parameter : nullptr;
    }

    void findOrderedLoads() {
        for (const llvm::BasicBlock& block : m_kernel) {
            std::set<const llvm::Argument*> stored;
            for (const llvm::Instruction& instruction : block) {
                const llvm::Argument* parameter = aliasingParameterOf(instruction);
                if (keepsOrder(instruction)) {
                    stored.clear();
                } else if (parameter != nullptr && isa<llvm::StoreInst>(instruction)) {
                    stored.insert(parameter);
                } else if (parameter != nullptr && stored.size() > stored.count(parameter)) {
                    ++m_facts.orderedLoads;
                    m_facts.orderedLoadLines.insert(lineOf(instruction));
                    m_facts.aliasingParameters.insert(parameter->getArgNo());
                    for (const llvm::Argument* other : stored)
                        m_facts.aliasingParameters.insert(other->getArgNo());
                }
            }
        }
    }

    void findStrayDoubles() {
        if (std::ranges::any_of(m_kernel.args(), [](const llvm::Argument& each) { return isDouble(&each); }))
            return;
        std::uint32_t operations = 0;
        Lines lines;
        for (const llvm::Instruction& instruction : llvm::instructions(m_kernel)) {
            if (!isDouble(&instruction) && std::ranges::none_of(instruction.operands(), isDouble))
                continue;
            const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
            // The math library's own tables are constants.
            const bool usersData = pointer != nullptr && !isa<llvm::Constant>(llvm::getUnderlyingObject(pointer));
            if (usersData || instruction.isAtomic() ||
                (isa<llvm::PHINode>(instruction) && m_loops.isLoopHeader(instruction.getParent())))
                return;
            // Those that the math library chose to use have no place in the source that they could be edited at.
            const llvm::DILocation* location = instruction.getDebugLoc().get();
            if (location != nullptr && location->getLine() == lineOf(instruction) && location->getLine() != 0) {
                ++operations;
                lines.insert(location->getLine());
            }
        }
        m_facts.strayDoubles = operations;
        m_facts.doubleLines = std::move(lines);
    }

    llvm::Function& m_kernel;
    llvm::DominatorTree m_dominators;
    llvm::LoopInfo m_loops;
    llvm::TargetLibraryInfoImpl m_libraryFacts;
    llvm::TargetLibraryInfo m_library;
    llvm::AssumptionCache m_assumptions;
    llvm::ScalarEvolution m_evolution;
    KernelFacts m_facts;
};

} // namespace

std::map<std::string, KernelFacts> AmdLowering::facts(const KernelModule& module) const {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> parsed = parseBitcode(m_bitcode, context);
    std::map<std::string, KernelFacts> facts;
    for (const KernelSignature& kernel : module.kernels)
        facts[kernel.name.symbol] = Examiner(*parsed->getFunction(kernel.name.symbol)).examine();
    return facts;
}

} // namespace heddle
