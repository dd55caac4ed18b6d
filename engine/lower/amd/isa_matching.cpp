#include "engine/lower/amd/isa_matching.h"

#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/code/amd/memory_operands.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/Support/OptimizedStructLayout.h>
#include <set>

namespace heddle::lower {
namespace {

using executor::Space;
using MemoryPath = MemoryOperands::Path;

struct Issued {
    MemoryOperands operands;
    const IrAccess* origin = nullptr;
    bool hoisted = false; ///< It lies in fewer loops than its origin.
    bool placed = false;

    std::vector<std::int64_t> startsFrom(std::int64_t first) const {
        return operands.secondAddress ? std::vector{first, first + *operands.secondAddress} : std::vector{first};
    }
};

bool canMake(const MemoryOperands& operands, const IrAccess& access) {
    if (operands.path == MemoryPath::Scratch || (operands.kind != access.kind && !access.alone))
        return false;
    if (access.throughBuffer || operands.path == MemoryPath::Buffer)
        return access.throughBuffer && operands.path == MemoryPath::Buffer;
    return access.space == Space::Flat || operands.path == MemoryPath::Flat ||
           (access.space == Space::Shared) == (operands.path == MemoryPath::Lds);
}

using Starts = std::map<const llvm::Value*, std::int64_t>;

/// Where the back end puts a kernel's LDS arrays. It knows, and so pairs accesses to two of them.
Starts layOut(const llvm::Function& function) {
    std::vector<const llvm::GlobalVariable*> arrays = sharedArraysOf(function);
    std::ranges::sort(arrays, {}, &llvm::Value::getName);
    std::vector<llvm::OptimizedStructLayoutField> fields;
    for (const llvm::GlobalVariable* array : arrays) {
        const std::uint64_t size =
            std::max<std::uint64_t>(array->getDataLayout().getTypeAllocSize(array->getValueType()), 1);
        fields.emplace_back(
            array, size,
            std::max(array->getAlign().valueOrOne(), llvm::Align(std::min<std::uint64_t>(std::bit_ceil(size), 16))));
    }
    llvm::performOptimizedStructLayout(fields);
    Starts starts;
    for (const llvm::OptimizedStructLayoutField& field : fields)
        starts[static_cast<const llvm::GlobalVariable*>(field.Id)] = static_cast<std::int64_t>(field.Offset);
    return starts;
}

/// The accesses of one block and direction whose addresses differ by constants, and the instructions made from them.
class Family {
public:
    explicit Family(const Starts& starts) : m_starts(starts) {}

    void add(const IrAccess& access) {
        m_members.push_back(&access);
        for (std::uint32_t byte = 0; byte < access.bytes; ++byte)
            if (access.used[byte])
                m_wanted[offsetOf(access) + byte].push_back(&access);
    }

    void add(Issued& instruction) { m_instructions.push_back(&instruction); }

    /// From the lowest address up, gives each byte that is still wanted to the instruction that best begins there.
    void place(std::vector<Placement>& placements) {
        stableSort(m_instructions, std::less(), [](const Issued* each) { return each->operands.offset; });
        const std::size_t first = placements.size();
        while (!m_wanted.empty()) {
            const std::int64_t start = m_wanted.begin()->first;
            Issued* best = nullptr;
            int bestFit = 0;
            for (Issued* instruction : m_instructions) {
                if (const int fit = instruction->placed ? 0 : fitOf(*instruction, start); fit > bestFit) {
                    best = instruction;
                    bestFit = fit;
                }
            }
            if (best == nullptr)
                m_wanted.erase(start);
            else
                take(*best, start, placements);
        }
        if (!std::ranges::all_of(m_instructions, [&](Issued* instruction) {
                return instruction->placed || isCopyOfAnother(*instruction);
            })) {
            placements.resize(first);
            m_touched.clear();
        }
        for (const IrAccess* access : m_members)
            if (!m_touched.contains(access) && !access->repeated)
                placeAsEstimate(*access,
                                phrase("the access could not be matched to an instruction of the machine code"),
                                placements);
    }

private:
    std::int64_t offsetOf(const IrAccess& access) const {
        const auto start = m_starts.find(access.family.base);
        return access.offset + (start == m_starts.end() ? 0 : start->second);
    }

    /// 0 if the instruction cannot begin at `start`.
    int fitOf(const Issued& instruction, std::int64_t start) const {
        const IrAccess& origin = *instruction.origin;
        const std::int64_t bytes = instruction.operands.bytes;
        const std::vector<std::int64_t> starts = instruction.startsFrom(start);
        if (std::ranges::none_of(starts, [&](std::int64_t at) {
                return at < offsetOf(origin) + origin.bytes && offsetOf(origin) < at + bytes;
            }))
            return 0;
        bool hasOrigin = false;
        bool allWanted = true;
        for (const std::int64_t at : starts) {
            for (std::int64_t byte = at; byte < at + bytes; ++byte) {
                const auto wanted = m_wanted.find(byte);
                allWanted = allWanted && wanted != m_wanted.end();
                hasOrigin = hasOrigin || (wanted != m_wanted.end() && llvm::is_contained(wanted->second, &origin));
            }
        }
        // A load may bring more than is needed. A store may not.
        if (!hasOrigin || (!allWanted && origin.kind != AccessKind::Load))
            return 0;
        return 1 + (allWanted ? 1 : 0) + (offsetOf(origin) <= start ? 2 : 0);
    }

    void take(Issued& instruction, std::int64_t start, std::vector<Placement>& placements) {
        const MemoryOperands& operands = instruction.operands;
        instruction.placed = true;
        for (const std::int64_t at : instruction.startsFrom(start)) {
            const IrAccess* anchor = nullptr;
            const auto end = m_wanted.lower_bound(at + operands.bytes);
            for (auto byte = m_wanted.lower_bound(at); byte != end;) {
                // Where a byte is accessed twice, this instruction makes the access that is nearer in the program.
                const auto nearest = std::ranges::min_element(
                    byte->second, {}, [&](const IrAccess* each) { return std::abs(each - instruction.origin); });
                anchor = anchor == nullptr ? *nearest : anchor;
                m_touched.insert(*nearest);
                byte->second.erase(nearest);
                byte = byte->second.empty() ? m_wanted.erase(byte) : std::next(byte);
            }
            anchor = anchor == nullptr ? instruction.origin : anchor;
            if (at != start && placements.back().anchor->family.base == anchor->family.base)
                placements.back().offsets.push_back(at - offsetOf(*placements.back().anchor));
            else
                placements.push_back(
                    {anchor,
                     {at - offsetOf(*anchor)},
                     operands.bytes,
                     operands.mnemonic,
                     instruction.hoisted ? Basis::Estimate : Basis::Isa,
                     instruction.hoisted
                         ? phrase("the back end moved the access out of a loop, so it runs less often than is counted")
                         : "",
                     operands.secondAddress.has_value()});
        }
    }

    /// The back end may copy a block into each of the paths that lead to it.
    bool isCopyOfAnother(const Issued& instruction) const {
        return std::ranges::any_of(m_instructions, [&](const Issued* other) {
            return other->placed && other->origin == instruction.origin &&
                   other->operands.mnemonic == instruction.operands.mnemonic &&
                   other->operands.offset == instruction.operands.offset;
        });
    }

    const Starts& m_starts;
    std::vector<const IrAccess*> m_members;
    std::map<std::int64_t, std::vector<const IrAccess*>> m_wanted; ///< For each byte, the accesses that still want it.
    std::vector<Issued*> m_instructions;
    std::set<const IrAccess*> m_touched;
};

void placeAlone(const IrAccess& access, const std::vector<const Issued*>& instructions,
                std::vector<Placement>& placements) {
    const auto swaps = [](const Issued* each) { return contains(each->operands.mnemonic, "_cmp"); };
    if (instructions.empty())
        placeAsEstimate(access, phrase("the access could not be matched to an instruction of the machine code"),
                        placements);
    else if (const auto swap = std::ranges::find_if(instructions, swaps);
             swap != instructions.end() && !llvm::isa<llvm::AtomicCmpXchgInst>(access.instruction))
        placements.push_back({&access,
                              {0},
                              access.bytes,
                              (*swap)->operands.mnemonic,
                              Basis::Estimate,
                              phrase("the access became a loop of compare-and-swap, whose retries are not counted")});
    else
        placements.push_back({&access, {0}, access.bytes, instructions.back()->operands.mnemonic, Basis::Isa});
}

/// A load that also widens its value, or puts it in half a register, may have the line of that step.
const llvm::Instruction* loadBehind(const llvm::Instruction* origin) {
    while (llvm::isa_and_present<llvm::CastInst, llvm::InsertElementInst, llvm::ExtractElementInst>(origin))
        origin =
            llvm::dyn_cast<llvm::Instruction>(origin->getOperand(llvm::isa<llvm::InsertElementInst>(origin) ? 1 : 0));
    return origin;
}

AddedAccess addedAccessOf(const MemoryOperands& operands) {
    MemorySpace space = operands.path == MemoryPath::Lds ? MemorySpace::Shared : MemorySpace::Global;
    // gfx90a reaches scratch through a buffer.
    if (operands.path == MemoryPath::Scratch || operands.path == MemoryPath::Buffer)
        space = MemorySpace::Scratch;
    return {{.mnemonic = operands.mnemonic,
             .kind = operands.kind,
             .bytes = operands.bytes,
             .doubt = phrase("the back end added this access, so its addresses are not known and its count is taken "
                             "from the code around it")},
            space};
}

} // namespace

IsaMatch matchToIsa(const llvm::Function& source, const std::vector<IrAccess>& accesses, const TaggedFunction& function,
                    const ControlFlow& flow) {
    const Starts starts = layOut(source);
    const llvm::LoopInfo loops{llvm::DominatorTree(const_cast<llvm::Function&>(source))};
    using Key = std::tuple<const llvm::BasicBlock*, AccessKind, Space, AddressFamily>;
    std::map<Key, Family> families;
    std::vector<Family*> inOrder;
    std::multimap<const llvm::Instruction*, std::pair<const IrAccess*, Family*>> byInstruction;
    for (const IrAccess& access : accesses) {
        Family* family = nullptr;
        if (!access.alone && access.bytes > 0) {
            const auto [entry, added] = families.try_emplace(
                {access.instruction->getParent(),
                 access.kind,
                 access.space,
                 {starts.contains(access.family.base) ? nullptr : access.family.base, access.family.terms}},
                starts);
            family = &entry->second;
            family->add(access);
            if (added)
                inOrder.push_back(family);
        }
        byInstruction.insert({access.instruction, {&access, family}});
    }

    IsaMatch match;
    std::map<InstructionIndex, Issued> issued;
    std::map<const llvm::Instruction*, std::vector<const Issued*>> ofLoners;
    for (InstructionIndex index = 0; index < function.code.size(); ++index) {
        const std::optional<MemoryOperands> operands = memoryOperandsOf(function.code[index].text);
        if (!operands)
            continue;
        const auto [first, last] = byInstruction.equal_range(loadBehind(function.origins[index]));
        const auto origin =
            std::find_if(first, last, [&](const auto& each) { return canMake(*operands, *each.second.first); });
        if (origin == last) {
            // The kernel's arguments are scalar loads with no access of their own.
            if (operands->path != MemoryPath::Scalar)
                match.added[index] = addedAccessOf(*operands);
            continue;
        }
        Issued& instruction = issued[index] = {*operands, origin->second.first,
                                               flow.loopDepth(index) < loops.getLoopDepth(origin->first->getParent())};
        if (Family* family = origin->second.second)
            family->add(instruction);
        else
            ofLoners[origin->first].push_back(&instruction);
    }

    for (Family* family : inOrder)
        family->place(match.placements);
    for (const IrAccess& access : accesses) {
        if (access.bytes == 0)
            placeAsEstimate(access, "", match.placements);
        else if (access.alone)
            placeAlone(access, ofLoners[access.instruction], match.placements);
    }
    return match;
}

} // namespace heddle::lower
