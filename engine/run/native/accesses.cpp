// Loads and stores. One check for each run of lanes, or one of vectors, covers all addresses. If that fails for any
// reason, the interpreter runs the access, and it is the interpreter that raises a fault.

#include "engine/run/executor/integer_arithmetic.h"
#include "engine/run/native/transfers.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/Module.h>

#include <algorithm>

namespace heddle::executor::native {
namespace {

/// How the addresses of one run lie.
struct RunLayout {
    std::uint32_t leastOffset = 0;
    std::uint32_t offsetRange = 0;
    std::int64_t lowest = 0;           ///< The lowest address, relative to that of the lane with the least offset.
    std::vector<std::uint32_t> places; ///< Each lane's, relative to the lowest.
    std::uint32_t span = 0;
};

std::optional<RunLayout> layoutOf(const Shape& shape, unsigned first, unsigned count, const Operation& operation) {
    constexpr std::int64_t farthest = std::int64_t{1} << 30;
    std::vector<std::int64_t> steps;
    for (unsigned lane = first; lane < first + count; ++lane)
        steps.push_back(static_cast<std::int32_t>(shape.offsetOf(lane) - shape.offsetOf(first)));
    const auto [least, most] = std::ranges::minmax(steps);
    const auto scale = static_cast<std::int64_t>(shape.scale);
    if (scale < -farthest || scale > farthest || (most - least) * std::max(std::abs(scale), std::int64_t{1}) > farthest)
        return std::nullopt;
    RunLayout layout{shape.offsetOf(first) + static_cast<std::uint32_t>(least),
                     static_cast<std::uint32_t>(most - least), std::min<std::int64_t>(0, (most - least) * scale)};
    for (const std::int64_t step : steps)
        layout.places.push_back(static_cast<std::uint32_t>(((step - least) * scale) - layout.lowest));
    layout.span = std::ranges::max(layout.places) + static_cast<std::uint32_t>(operation.bytes());
    if (std::ranges::any_of(layout.places,
                            [&](std::uint32_t place) { return place % operation.memory.alignment != 0; }))
        return std::nullopt;
    return layout;
}

/// Parts of one or two bytes that fill whole words are moved as those words.
std::vector<AccessPart> wordsOf(const Operation& operation) {
    std::vector<AccessPart> parts;
    bool fillsWords = operation.bytes() % 4 == 0;
    for (std::size_t i = 0; i < operation.partCount(); ++i) {
        const AccessPart part = parts.emplace_back(operation.part(i));
        fillsWords = fillsWords && part.size <= 2 && part.offset == i * part.size &&
                     part.size * operation.partCount() == operation.bytes();
    }
    if (fillsWords) {
        parts.clear();
        for (std::uint64_t offset = 0; offset < operation.bytes(); offset += 4)
            parts.push_back({offset, 4});
    }
    return parts;
}

class AccessCode {
public:
    AccessCode(Emitter& emitter, const Operation& operation, const std::vector<Contents>& operands,
               const std::vector<Shape>& results)
        : m_emitter(emitter), m_builder(emitter.builder()), m_operation(operation), m_operands(operands),
          m_results(results), m_address(operands[0]), m_words(wordsOf(operation)), m_holds(m_builder.getTrue()) {}

    std::vector<Contents> emit() {
        if (m_words.empty() ||
            !std::ranges::all_of(m_words, [](const AccessPart& part) { return std::has_single_bit(part.size); }))
            return m_emitter.handOver(m_operation, m_operands, m_results);
        const bool hasPattern = findLayouts();
        if (hasPattern)
            findOffsets();
        else
            findPlaces();
        llvm::BasicBlock* slow = m_emitter.newBlock();
        llvm::BasicBlock* behind = m_emitter.newBlock();
        m_emitter.expect(m_holds, slow);
        std::vector<Contents> results;
        if (hasPattern)
            results = writes() ? store() : load();
        else
            results = moveLaneByLane();
        llvm::BasicBlock* fast = m_builder.GetInsertBlock();
        m_builder.CreateBr(behind);

        m_builder.SetInsertPoint(slow);
        std::vector<Contents> interpreted = m_emitter.handOver(m_operation, m_operands, m_results, m_isLookedUp);
        slow = m_builder.GetInsertBlock();
        m_builder.CreateBr(behind);

        m_builder.SetInsertPoint(behind);
        for (std::size_t i = 0; i < results.size(); ++i) {
            for (const auto [own, other] :
                 llvm::zip(Emitter::unknownsOf(results[i]), Emitter::unknownsOf(interpreted[i]))) {
                llvm::PHINode* either = m_builder.CreatePHI((*own)->getType(), 2);
                either->addIncoming(*own, fast);
                either->addIncoming(*other, slow);
                *own = either;
            }
        }
        return results;
    }

private:
    bool writes() const { return m_operation.code == Opcode::Store; }

    void require(llvm::Value* condition) { m_holds = m_builder.CreateAnd(condition, m_holds); }

    /// Returns whether the lanes of every run lie in a pattern that is known now.
    bool findLayouts() {
        if (!m_address.shape.hasBases())
            return false;
        const unsigned count = m_emitter.lanesInRun(m_address.shape);
        for (unsigned first = 0; first < m_emitter.laneCount(); first += count)
            if (std::optional<RunLayout> layout = layoutOf(m_address.shape, first, count, m_operation))
                m_layouts.push_back(std::move(*layout));
        return m_layouts.size() == m_address.bases.size();
    }

    /// With no pattern, all lanes are checked at once against the window of the first. Idle lanes get the place 0.
    void findPlaces() {
        Builder& b = m_builder;
        const bool isNarrow = m_operation.space() == Space::Shared && m_address.shape.laneOnes() <= lowBits(32);
        const unsigned bits = isNarrow ? 32 : 64;
        llvm::Value* addresses = resized(b, m_emitter.lanesOf(m_address), bits);
        if (!useFixedWindow())
            lookUpWindow(
                resized(b,
                        b.CreateExtractElement(
                            addresses, b.CreateBinaryIntrinsic(llvm::Intrinsic::cttz, m_emitter.active(), b.getTrue())),
                        64));
        const auto forAll = [&](llvm::Value* value) {
            return b.CreateVectorSplat(m_emitter.laneCount(), resized(b, value, bits));
        };
        llvm::Value* positions = b.CreateBinaryIntrinsic(
            llvm::Intrinsic::umin,
            b.CreateBinaryIntrinsic(llvm::Intrinsic::usub_sat, m_size, b.getInt64(m_operation.bytes() - 1)),
            b.getInt64(lowBits(32)));
        llvm::Value* places = b.CreateSelect(m_emitter.activeLanes(), b.CreateSub(addresses, forAll(m_start)),
                                             constantLike(addresses, 0));
        llvm::Value* fails = b.CreateICmpUGE(places, forAll(positions));
        places = resized(b, places, 32);
        // A window starts at an address that is aligned for anything.
        if (m_operation.memory.alignment > 1)
            fails = b.CreateOr(
                fails, b.CreateIsNotNull(b.CreateAnd(places, constantLike(places, m_operation.memory.alignment - 1U))));
        require(b.CreateNot(b.CreateOrReduce(fails)));
        m_offsets = {places};
    }

    std::vector<Contents> moveLaneByLane() {
        Builder& b = m_builder;
        const llvm::Align alignment(vectorAlignment);
        llvm::Value* places = m_emitter.exchangeAt(0);
        llvm::Value* values = m_emitter.exchangeAt(vectorAlignment);
        llvm::Value* lanes = resized(b, m_emitter.active(), 64);
        b.CreateAlignedStore(m_offsets[0], places, alignment);
        std::vector<Contents> results;
        for (std::size_t i = 0; i < m_operation.partCount(); ++i) {
            const AccessPart part = m_operation.part(i);
            const unsigned bits = part.size == 8 ? 64 : 32;
            if (writes())
                b.CreateAlignedStore(resized(b, m_emitter.lanesOf(m_operands[i + 1]), bits), values, alignment);
            m_emitter.callMember((writes() ? offsetof(Context, scatter) : offsetof(Context, gather)) +
                                     (static_cast<std::size_t>(std::countr_zero(part.size)) * sizeof(void*)),
                                 b.getVoidTy(),
                                 {b.CreateConstGEP1_64(b.getInt8Ty(), m_data, part.offset), places, values, lanes});
            if (!writes())
                results.push_back(m_emitter.ofLanes(
                    m_results[i], b.CreateAnd(b.CreateAlignedLoad(m_emitter.vectorType(bits), values, alignment),
                                              m_results[i].ones)));
        }
        if (m_marks != nullptr)
            withMarks([&] { mark(b.getInt64(0), places, lanes); });
        return results;
    }

    llvm::Value* lowestAddressOf(std::size_t run) {
        Builder& b = m_builder;
        const Shape& shape = m_address.shape;
        const RunLayout& layout = m_layouts[run];
        if (shape.kind == Shape::Kind::Even)
            return resized(b, m_address.bases[run], 64);
        if (shape.kind == Shape::Kind::Offset)
            return resized(b, b.CreateAdd(resized(b, m_address.bases[run], 32), b.getInt32(layout.leastOffset)), 64);
        llvm::Value* index = b.CreateAdd(m_address.indices[run], b.getInt32(layout.leastOffset));
        llvm::Value* limit = constantLike(index, lowBits(shape.isSigned ? 31 : 32) - layout.offsetRange);
        require(shape.isSigned ? b.CreateICmpSLE(index, limit) : b.CreateICmpULE(index, limit));
        return b.CreateAdd(
            b.CreateAdd(resized(b, m_address.bases[run], 64), b.getInt64(static_cast<std::uint64_t>(layout.lowest))),
            b.CreateMul(b.CreateIntCast(index, b.getInt64Ty(), shape.isSigned), b.getInt64(shape.scale)));
    }

    void findOffsets() {
        Builder& b = m_builder;
        for (std::size_t run = 0; run < m_layouts.size(); ++run) {
            llvm::Value* address = lowestAddressOf(run);
            if (run == 0 && !useFixedWindow())
                lookUpWindow(address);
            m_offsets.push_back(b.CreateSub(address, m_start));
            require(b.CreateICmpULT(m_offsets.back(), b.CreateBinaryIntrinsic(llvm::Intrinsic::usub_sat, m_size,
                                                                              b.getInt64(m_layouts[run].span - 1))));
            if (m_operation.memory.alignment > 1)
                require(b.CreateIsNull(b.CreateAnd(address, m_operation.memory.alignment - 1U)));
        }
    }

    /// The arguments and the arrays of LDS have bounds that the compiler knows, so it can often drop the check.
    bool useFixedWindow() {
        const NativeRequest& request = m_emitter.request();
        const Space space = m_operation.space();
        std::uint64_t region = request.kernel.hasOneSharedRegion ? dynamicSharedRegion : m_address.shape.array;
        if (space == Space::Shared && region != 0) {
            m_size = m_builder.getInt64(region == dynamicSharedRegion
                                            ? request.launch.dynamicRegionBytes
                                            : request.program.sharedArrays.at(region - firstStaticSharedRegion).size);
            m_data = m_emitter.loadFixed(
                m_builder.getPtrTy(),
                m_builder.CreateConstGEP1_64(m_builder.getPtrTy(), pointerIn(offsetof(Context, arrays)), region));
        } else if (space == Space::Global && !writes() &&
                   regionOf(space, m_address.shape.constant.value_or(0)) == argumentRegion) {
            region = argumentRegion;
            m_size = m_builder.getInt64(request.launch.argumentBytes);
            m_data = pointerIn(offsetof(Context, arguments));
        } else {
            return false;
        }
        m_start = m_builder.getInt64(regionStart(space, region));
        return true;
    }

    llvm::Value* pointerIn(std::size_t member) {
        return m_emitter.loadFixed(m_builder.getPtrTy(), m_emitter.member(member));
    }

    void lookUpWindow(llvm::Value* address) {
        Builder& b = m_builder;
        const Space space = m_operation.space();
        llvm::Value* number = b.CreateLShr(address, offsetBits(space));
        if (space == Space::Flat)
            number = b.CreateSelect(b.CreateICmpEQ(b.CreateLShr(address, 32), b.getInt64(apertureOf(Space::Shared))),
                                    b.CreateLShr(address, offsetBits(Space::Shared)), number);
        llvm::Value* window = b.CreatePtrAdd(
            m_emitter.member(offsetof(Context, windows) + (firstWindowOf(space, writes()) * sizeof(Window))),
            b.CreateMul(b.CreateAnd(number, windowsOfKind - 1), b.getInt64(sizeof(Window))));
        const auto read = [&](llvm::Type* type, std::size_t member) {
            return b.CreateLoad(type, b.CreateConstGEP1_64(b.getInt8Ty(), window, member));
        };
        m_start = read(b.getInt64Ty(), offsetof(Window, start));
        m_size = read(b.getInt64Ty(), offsetof(Window, size));
        m_data = read(b.getPtrTy(), offsetof(Window, data));
        m_marks = writes() && space != Space::Shared ? read(b.getPtrTy(), offsetof(Window, marks)) : nullptr;
        m_isLookedUp = true;
    }

    Transfer transferOf(std::size_t run) {
        return {m_emitter, m_builder.CreatePtrAdd(m_data, m_offsets[run]), m_layouts[run].places, m_layouts[run].span};
    }

    /// Which word holds a part, and from which bit.
    std::pair<std::size_t, std::uint64_t> placeOf(std::size_t part) const {
        if (m_words.size() == m_operation.partCount())
            return {part, 0};
        return {m_operation.part(part).offset / 4, 8 * (m_operation.part(part).offset % 4)};
    }

    std::vector<Contents> load() {
        const bool isEven = m_results[0].hasBases();
        std::vector<Scalars> words(m_words.size());
        for (std::size_t run = 0; run < m_layouts.size(); ++run) {
            Transfer transfer = transferOf(run);
            for (std::size_t i = 0; i < m_words.size(); ++i)
                words[i].push_back(isEven ? transfer.loadScalar(m_words[i]) : transfer.load(m_words[i]));
        }
        std::vector<Contents> results;
        for (std::size_t i = 0; i < m_results.size(); ++i) {
            const auto [word, bit] = placeOf(i);
            Scalars runs;
            for (llvm::Value* value : words[word])
                runs.push_back(
                    m_builder.CreateAnd(m_builder.CreateLShr(value, bit), constantLike(value, m_results[i].ones)));
            if (isEven)
                results.push_back(m_emitter.ofBases(m_results[i], runs));
            else
                results.push_back(m_emitter.ofLanes(
                    m_results[i], runs.size() == 1 ? runs[0] : llvm::concatenateVectors(m_builder, runs)));
        }
        return results;
    }

    llvm::Value* maskOf(std::size_t run) {
        const unsigned count = m_emitter.lanesInRun(m_address.shape);
        return resized(m_builder, m_builder.CreateLShr(m_emitter.active(), run * count), count);
    }

    std::vector<Contents> store() {
        Builder& b = m_builder;
        Scalars words(m_words.size());
        for (std::size_t i = 0; i < m_operation.partCount(); ++i) {
            const auto [word, bit] = placeOf(i);
            llvm::Value* value =
                resized(b, m_emitter.lanesOf(m_operands[i + 1]), 8 * static_cast<unsigned>(m_operation.part(i).size));
            value = resized(b, value, 8 * static_cast<unsigned>(m_words[word].size));
            words[word] = bit == 0 ? value : b.CreateOr(words[word], b.CreateShl(value, bit));
        }
        const unsigned count = m_emitter.lanesInRun(m_address.shape);
        for (unsigned run = 0; run < m_layouts.size(); ++run) {
            Scalars values;
            for (llvm::Value* word : words)
                values.push_back(b.CreateShuffleVector(word, llvm::createSequentialMask(run * count, count, 0)));
            transferOf(run).store(m_words, values, maskOf(run));
        }
        if (m_marks != nullptr)
            withMarks([&] { markRuns(); });
        return {};
    }

    /// Has `emit` write the code for a region that has marks.
    void withMarks(llvm::function_ref<void()> emit) {
        llvm::BasicBlock* marking = m_emitter.newBlock();
        m_emitter.expect(m_builder.CreateIsNull(m_marks), marking);
        llvm::BasicBlock* behind = m_builder.GetInsertBlock();
        m_builder.SetInsertPoint(marking);
        emit();
        m_builder.CreateBr(behind);
        m_builder.SetInsertPoint(behind);
    }

    void mark(llvm::Value* offset, llvm::Value* places, llvm::Value* lanes) {
        m_emitter.callMember(
            offsetof(Context, mark), m_builder.getVoidTy(),
            {m_marks, offset, places, resized(m_builder, lanes, 64), m_builder.getInt64(m_operation.bytes())});
    }

    void markRuns() {
        for (std::size_t run = 0; run < m_layouts.size(); ++run) {
            llvm::Constant* places = llvm::ConstantDataArray::get(m_builder.getContext(), m_layouts[run].places);
            mark(m_offsets[run],
                 new llvm::GlobalVariable(*m_builder.GetInsertBlock()->getModule(), places->getType(), true,
                                          llvm::GlobalValue::PrivateLinkage, places),
                 maskOf(run));
        }
    }

    Emitter& m_emitter;
    Builder& m_builder;
    const Operation& m_operation;
    const std::vector<Contents>& m_operands;
    const std::vector<Shape>& m_results;
    const Contents& m_address;
    std::vector<AccessPart> m_words;
    std::vector<RunLayout> m_layouts;
    llvm::Value* m_holds; ///< Whether all checks pass.
    Scalars m_offsets;    ///< Of each run's lowest address in the window, or with no pattern, one vector.
    llvm::Value* m_start = nullptr;
    llvm::Value* m_size = nullptr;
    llvm::Value* m_data = nullptr;
    llvm::Value* m_marks = nullptr;
    bool m_isLookedUp = false;
};

} // namespace

std::vector<Contents> emitAccess(Emitter& emitter, const Operation& operation, const std::vector<Contents>& operands,
                                 const std::vector<Shape>& results) {
    return AccessCode(emitter, operation, operands, results).emit();
}

} // namespace heddle::executor::native
