#include "engine/lower/amd/ptxas_model.h"

#include <fmt/format.h>
#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/Support/KnownBits.h>

#include <list>
#include <llvm/BinaryFormat/Dwarf.h>
#include <set>

namespace heddle::lower {
namespace {

using executor::Space;
using llvm::dyn_cast;

constexpr std::uint32_t widest = 16;

std::uint32_t alignmentOf(std::int64_t offset) {
    return 1U << std::countr_zero(static_cast<std::uint64_t>(offset) | widest);
}

/// Some bytes of an access, or of several that have been merged.
struct Piece {
    const IrAccess* anchor = nullptr;
    std::int64_t offset = 0; ///< In the anchor's family.
    std::uint32_t bytes = 0;
    std::uint32_t alignment = 1; ///< As the source's types promise it.
    Message doubt;
    bool absorbed = false;
};

using Group = std::vector<Piece*>;

/// clang aligns every large array to 16 bytes for HIP, and nvcc does not. So the alignment of a plain element of an LDS
/// array says nothing; that of a float4's member, which type-based alias information tells apart, does.
bool isPlainSharedElement(const IrAccess& access) {
    const llvm::MDNode* tag = access.instruction->getMetadata(llvm::LLVMContext::MD_tbaa);
    if (access.space != Space::Shared || tag == nullptr)
        return false;
    // A struct of one member, such as __half, has a name, that member's type and its offset.
    if (tag->getOperand(0) != tag->getOperand(1))
        return access.bytes <= 2 && llvm::cast<llvm::MDNode>(tag->getOperand(0))->getNumOperands() == 3;
    const auto* name = dyn_cast<llvm::MDString>(llvm::cast<llvm::MDNode>(tag->getOperand(0))->getOperand(0));
    return access.bytes <= 2 || name == nullptr || name->getString() != "omnipotent char";
}

/// A vector whose elements are not all used falls apart, and so does anything that is wider than its alignment.
void split(const IrAccess& access, std::list<Piece>& pieces) {
    const std::uint32_t promised =
        isPlainSharedElement(access) ? std::min(access.alignment, std::bit_floor(access.bytes)) : access.alignment;
    const std::uint32_t step =
        access.alone ? access.bytes : std::min(promised, access.used.count() == access.bytes ? widest : 4U);
    for (std::uint32_t at = 0, bytes = 0; at < access.bytes; at += bytes) {
        bytes = std::min(step, std::bit_floor(access.bytes - at));
        if (((access.used >> at) << (longestAccess - bytes)).any())
            pieces.push_back({&access, access.offset + at, bytes, std::min(promised, alignmentOf(at))});
    }
}

/// Merges pieces that share an aligned window. The address at `alignedOffset` is a multiple of `alignment`.
bool mergeWindows(const Group& group, std::uint32_t alignment, std::int64_t alignedOffset, std::uint32_t narrowest) {
    bool merged = false;
    for (std::uint32_t width = alignment; width > narrowest; width /= 2) {
        std::map<std::pair<std::int64_t, std::uint32_t>, std::map<std::int64_t, Piece*>> windows;
        for (Piece* piece : group) {
            const std::int64_t within = (piece->offset - alignedOffset) & (width - 1);
            if (!piece->absorbed && piece->bytes >= narrowest && piece->bytes < width && piece->bytes * 4 >= width &&
                within % piece->bytes == 0)
                windows[{piece->offset - within, piece->bytes}].try_emplace(within, piece);
        }
        for (const auto& [window, members] : windows) {
            Piece* first = members.begin()->second;
            const bool threeOfFourWords =
                first->anchor->kind == AccessKind::Load && width == widest && members.size() == 3;
            if (members.size() * window.second < width && !threeOfFourWords)
                continue;
            for (const auto& member : members)
                member.second->absorbed = member.second != first;
            first->offset = window.first;
            first->bytes = first->alignment = width;
            merged = true;
        }
    }
    return merged;
}

bool ordersMemory(const llvm::Instruction& instruction) {
    const auto* call = dyn_cast<llvm::CallBase>(&instruction);
    if (call == nullptr)
        return llvm::isa<llvm::FenceInst>(instruction);
    return call->getIntrinsicID() == llvm::Intrinsic::not_intrinsic ||
           call->getIntrinsicID() == llvm::Intrinsic::amdgcn_s_barrier;
}

/// ptxas calls a subroutine for the rare cases of these.
bool hasSlowPath(const llvm::Instruction& instruction) {
    const auto* call = dyn_cast<llvm::CallBase>(&instruction);
    if (call != nullptr)
        return call->getIntrinsicID() == llvm::Intrinsic::sqrt;
    return instruction.getOpcode() == llvm::Instruction::FDiv && !llvm::isa<llvm::Constant>(instruction.getOperand(1));
}

bool mayOverlap(const Piece& a, const Piece& b) {
    const IrAccess& first = *a.anchor;
    const IrAccess& second = *b.anchor;
    if (first.space != second.space && first.space != Space::Flat && second.space != Space::Flat)
        return false;
    if (first.family == second.family)
        return a.offset < b.offset + b.bytes && b.offset < a.offset + a.bytes;
    return first.family.base == second.family.base || first.family.base == nullptr || second.family.base == nullptr ||
           !llvm::isIdentifiedObject(first.family.base) || !llvm::isIdentifiedObject(second.family.base);
}

std::uint64_t declaredAlignment(const llvm::GlobalVariable& array) {
    std::uint64_t alignment = array.getDataLayout().getABITypeAlign(array.getValueType()).value();
    llvm::SmallVector<llvm::DIGlobalVariableExpression*, 1> records;
    array.getDebugInfo(records);
    for (const llvm::DIGlobalVariableExpression* record : records) {
        alignment = std::max<std::uint64_t>(alignment, record->getVariable()->getAlignInBytes());
        for (const llvm::DIType* type = record->getVariable()->getType(); type != nullptr;) {
            alignment = std::max<std::uint64_t>(alignment, type->getAlignInBytes());
            if (const auto* composite = dyn_cast<llvm::DICompositeType>(type))
                type = composite->getBaseType();
            else
                type = type->getTag() == llvm::dwarf::DW_TAG_typedef
                           ? llvm::cast<llvm::DIDerivedType>(type)->getBaseType()
                           : nullptr;
        }
    }
    return alignment;
}

class Model {
public:
    explicit Model(const llvm::Function& function)
        : m_loops(llvm::DominatorTree(const_cast<llvm::Function&>(function))) {
        std::uint64_t end = 0;
        for (const llvm::GlobalVariable* array : sharedArraysOf(function)) {
            end = llvm::alignTo(end, declaredAlignment(*array));
            m_starts[array] = static_cast<std::int64_t>(end);
            end += array->getDataLayout().getTypeAllocSize(array->getValueType());
        }
    }

    /// Whether it reads the same unchanging memory on each turn of its loop, so that nvcc may do so once, ahead of it.
    bool mayBeHoisted(const IrAccess& access) const {
        const llvm::Loop* loop = m_loops.getLoopFor(access.instruction->getParent());
        return access.unchanging && loop != nullptr && loop->hasLoopInvariantOperands(access.instruction);
    }

    void mergeBlock(const llvm::BasicBlock& block, std::list<Piece>& pieces) const {
        sweep(block, pieces, false);
        sweep(block, pieces, true);
    }

    /// ptxas turns a short branch into predicates, and may then merge a load in it with one ahead of it.
    void doubtMergesAcrossBranches(std::map<const llvm::BasicBlock*, std::list<Piece>>& pieces) const {
        constexpr std::size_t shortBranch = 16;
        for (auto& [block, inner] : pieces) {
            const llvm::BasicBlock* ahead = block->getSinglePredecessor();
            if (ahead == nullptr || block->size() > shortBranch || llvm::any_of(*block, ordersMemory))
                continue;
            for (Piece& late : inner)
                for (Piece& early : pieces.at(ahead))
                    if (mayMerge(early, late))
                        early.doubt = late.doubt = phrase("the access has a neighbour on the other side of a short "
                                                          "branch, and ptxas may merge the two");
        }
    }

private:
    bool mayMerge(const Piece& early, const Piece& late) const {
        const IrAccess& access = *early.anchor;
        if (early.absorbed || late.absorbed || access.space != Space::Shared || access.kind != AccessKind::Load ||
            late.anchor->kind != AccessKind::Load || access.family != late.anchor->family ||
            early.offset == late.offset)
            return false;
        const std::int64_t window = alignmentOfVariablePart(access);
        return (early.offset & -window) == (late.offset & -window) &&
               std::none_of(access.instruction->getIterator(), access.instruction->getParent()->end(), ordersMemory);
    }

    /// Gathers the pieces that nothing keeps apart, first as the compiler sees them and then as ptxas does.
    void sweep(const llvm::BasicBlock& block, std::list<Piece>& pieces, bool asPtxas) const {
        std::vector<Group> open;
        const auto closeIf = [&](const auto& ends) {
            std::erase_if(open, [&](const Group& group) {
                if (!ends(group))
                    return false;
                asPtxas ? mergeByLayout(group) : mergeByTypes(group);
                return true;
            });
        };
        const auto always = [](const Group&) { return true; };
        auto next = pieces.begin();
        for (const llvm::Instruction& instruction : block) {
            if (ordersMemory(instruction) || (asPtxas && hasSlowPath(instruction)))
                closeIf(always);
            for (; next != pieces.end() && next->anchor->instruction == &instruction; ++next) {
                const IrAccess& access = *next->anchor;
                if (next->absorbed || (asPtxas && access.space == Space::Global))
                    continue;
                closeIf([&](const Group& group) { return separates(*next, group, asPtxas); });
                if (access.alone || instruction.isVolatile() || instruction.isAtomic() ||
                    (asPtxas && access.space != Space::Shared))
                    continue;
                const auto home =
                    std::ranges::find_if(open, [&](const Group& group) { return belongs(access, group, asPtxas); });
                (home == open.end() ? open.emplace_back() : *home).push_back(&*next);
            }
        }
        closeIf(always);
    }

    bool hasFixedAddress(const IrAccess& access) const {
        return access.family.terms.empty() && m_starts.contains(access.family.base);
    }

    bool belongs(const IrAccess& access, const Group& group, bool asPtxas) const {
        const IrAccess& member = *group.front()->anchor;
        return member.kind == access.kind &&
               (member.family == access.family || (asPtxas && hasFixedAddress(member) && hasFixedAddress(access)));
    }

    /// ptxas knows nothing of arrays, so to it any two addresses in LDS may be the same.
    bool separates(const Piece& piece, const Group& group, bool asPtxas) const {
        if ((piece.anchor->kind == AccessKind::Load && group.front()->anchor->kind == AccessKind::Load) ||
            belongs(*piece.anchor, group, asPtxas))
            return false;
        return asPtxas || std::ranges::any_of(group, [&](const Piece* member) { return mayOverlap(piece, *member); });
    }

    static void mergeByTypes(const Group& group) {
        const Piece* best = *std::ranges::max_element(group, {}, &Piece::alignment);
        mergeWindows(group, best->alignment, best->offset, 1);
    }

    void mergeByLayout(const Group& group) const {
        constexpr std::uint32_t narrowest = 2;
        const IrAccess& access = *group.front()->anchor;
        if (hasFixedAddress(access)) {
            for (Piece* piece : group)
                piece->offset += m_starts.at(piece->anchor->family.base);
            mergeWindows(group, widest, 0, narrowest);
            for (Piece* piece : group)
                piece->offset -= m_starts.at(piece->anchor->family.base);
            return;
        }
        std::uint32_t alignment = alignmentOfVariablePart(access);
        Message doubt;
        if (std::ranges::any_of(access.family.terms, [](const auto& term) { return term.second < 0; }))
            doubt = phrase("the index is a subtraction, and whether ptxas merges the access with its neighbours "
                           "depends on how the compiler writes that index");
        const llvm::Loop* loop = m_loops.getLoopFor(access.instruction->getParent());
        const std::optional<std::int64_t> step = loop == nullptr ? std::nullopt : stepIn(*loop, access.family);
        if (step && access.family.terms.size() > 1) {
            // nvcc steps a pointer to the middle one of a loop's accesses, and ptxas knows only that pointer's
            // alignment.
            std::set<std::int64_t> offsets;
            for (const Piece* piece : group)
                offsets.insert(piece->offset);
            const std::uint32_t ofMiddle = alignmentOf(*std::next(offsets.begin(), std::ssize(offsets) / 2));
            doubt = phrase("the address changes in a loop, and which accesses ptxas merges depends on how the compiler "
                           "unrolls that loop");
            if (!wouldMerge(group, alignment))
                doubt = "";
            alignment = std::min(alignment, ofMiddle);
        } else if (!wouldMerge(group, alignment)) {
            doubt = "";
        }
        mergeWindows(group, alignment, 0, narrowest);
        for (Piece* piece : group) {
            piece->doubt = doubt;
            if (step && std::abs(*step) < widest && piece->bytes >= narrowest &&
                !llvm::getBooleanLoopAttribute(loop, "llvm.loop.unroll.disable"))
                piece->doubt = phrase("the access walks through an array in a loop that nvcc may unroll, and ptxas "
                                      "would then merge the unrolled accesses");
        }
    }

    static bool wouldMerge(const Group& group, std::uint32_t alignment) {
        std::vector<Piece> copies;
        copies.reserve(group.size());
        Group trial;
        for (const Piece* piece : group)
            trial.push_back(&copies.emplace_back(*piece));
        return mergeWindows(trial, alignment, 0, 2);
    }

    std::uint32_t alignmentOfVariablePart(const IrAccess& access) const {
        const auto* array = dyn_cast<llvm::GlobalVariable>(access.family.base);
        std::uint32_t alignment = 1;
        if (array != nullptr)
            alignment = m_starts.contains(array) ? alignmentOf(m_starts.at(array)) : widest;
        for (const auto& [value, scale] : access.family.terms)
            alignment = std::min(
                alignment,
                alignmentOf(scale) << std::min(
                    4U, llvm::computeKnownBits(value, access.instruction->getDataLayout()).countMinTrailingZeros()));
        return alignment;
    }

    /// By how many bytes the address moves on each turn. Nothing unless it has a counter of the loop among its terms.
    static std::optional<std::int64_t> stepIn(const llvm::Loop& loop, const AddressFamily& family) {
        for (const auto& [value, scale] : family.terms) {
            const auto* counter = dyn_cast<llvm::PHINode>(value);
            llvm::BinaryOperator* increment = nullptr;
            llvm::Value* start = nullptr;
            llvm::Value* step = nullptr;
            if (counter != nullptr && counter->getParent() == loop.getHeader() &&
                llvm::matchSimpleRecurrence(counter, increment, start, step) &&
                increment->getOpcode() == llvm::Instruction::Add)
                return llvm::isa<llvm::ConstantInt>(step) ? llvm::cast<llvm::ConstantInt>(step)->getSExtValue() * scale
                                                          : widest;
        }
        return std::nullopt;
    }

    llvm::LoopInfo m_loops;
    std::map<const llvm::Value*, std::int64_t> m_starts; ///< Static arrays lie in the order of their declarations.
};

std::string mnemonicOf(const IrAccess& access, std::uint32_t bytes) {
    constexpr std::array<std::string_view, 3> verbs{"LD", "ST", "ATOM"};
    std::string_view space = access.space == Space::Shared ? "S" : "G";
    if (access.constant || access.space == Space::Flat)
        space = access.constant ? "C" : "";
    return fmt::format("{}{}{}", verbs.at(static_cast<std::size_t>(access.kind)), space,
                       bytes == 4 ? "" : fmt::format(".{}", 8 * bytes));
}

} // namespace

std::vector<Placement> modelNvidiaAccesses(const llvm::Function& function, const std::vector<IrAccess>& accesses) {
    const Model model(function);
    std::vector<Placement> placements;
    std::map<const llvm::BasicBlock*, std::list<Piece>> pieces;
    auto next = accesses.begin();
    for (const llvm::BasicBlock& block : function) {
        for (; next != accesses.end() && next->instruction->getParent() == &block; ++next) {
            if (next->bytes == 0)
                placeAsEstimate(*next, "", placements);
            else if (model.mayBeHoisted(*next))
                placeAsEstimate(*next,
                                phrase("the load reads the same address in each iteration of a loop, and nvcc may move "
                                       "it out of the loop"),
                                placements);
            else if (!next->repeated)
                split(*next, pieces[&block]);
        }
        model.mergeBlock(block, pieces[&block]);
    }
    model.doubtMergesAcrossBranches(pieces);
    for (const llvm::BasicBlock& block : function) {
        for (Piece& piece : pieces[&block]) {
            if (piece.anchor->kind == AccessKind::Atomic && piece.anchor->space == Space::Shared)
                piece.doubt =
                    phrase("ptxas turns some LDS atomics into loops, and combines the lanes' updates for others");
            if (!piece.absorbed)
                placements.push_back({piece.anchor,
                                      {piece.offset - piece.anchor->offset},
                                      piece.bytes,
                                      mnemonicOf(*piece.anchor, piece.bytes),
                                      piece.doubt.empty() ? Basis::Model : Basis::Estimate,
                                      piece.doubt});
        }
    }
    return placements;
}

} // namespace heddle::lower
