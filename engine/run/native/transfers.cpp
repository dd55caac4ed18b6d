#include "engine/run/native/transfers.h"

#include <llvm/Analysis/VectorUtils.h>

#include <algorithm>
#include <numeric>

namespace heddle::executor::native {
namespace {

constexpr std::uint32_t bytesOfVector = 64;
constexpr std::size_t lanesOfGroup = 16;

using Choices = llvm::SmallVector<int, maxLanes>;

/// Puts the elements of `source` that `choices` names into `gathered`, which may be null, and keeps its others.
llvm::Value* withChosen(Builder& builder, llvm::Value* gathered, llvm::Value* source, const Choices& choices) {
    llvm::Value* chosen = builder.CreateShuffleVector(source, choices);
    if (gathered == nullptr)
        return chosen;
    Choices blend(choices.size());
    for (std::size_t i = 0; i < blend.size(); ++i)
        blend[i] = static_cast<int>(choices[i] < 0 ? i : i + blend.size());
    return builder.CreateShuffleVector(gathered, chosen, blend);
}

unsigned bitsIn(const AccessPart& part) {
    return 8 * static_cast<unsigned>(part.size);
}

} // namespace

std::uint32_t Transfer::pieceBytes() const {
    return std::min(bytesOfVector, std::bit_floor(m_span));
}

std::uint32_t Transfer::pieceOf(std::uint64_t at) const {
    return std::min(static_cast<std::uint32_t>(at - (at % pieceBytes())), m_span - pieceBytes());
}

bool Transfer::liesInWords(const AccessPart& part) const {
    return m_span % part.size == 0 &&
           std::ranges::all_of(m_places, [&](std::uint32_t place) { return (place + part.offset) % part.size == 0; });
}

llvm::Value* Transfer::at(std::uint64_t offset) {
    return m_builder.CreateConstGEP1_64(m_builder.getInt8Ty(), m_memory, offset);
}

llvm::Value* Transfer::addressesOf(std::uint64_t offset, std::size_t first, std::size_t count) {
    return m_builder.CreatePtrAdd(at(offset),
                                  m_emitter.constantLanes(32, static_cast<unsigned>(count),
                                                          [&](unsigned lane) { return m_places[first + lane]; }));
}

llvm::Value* Transfer::loadScalar(const AccessPart& part) {
    return m_builder.CreateAlignedLoad(m_builder.getIntNTy(bitsIn(part)), at(part.offset), llvm::Align(1));
}

llvm::Value* Transfer::load(const AccessPart& part) {
    const std::size_t count = std::min(lanesOfGroup, m_places.size());
    Scalars groups;
    for (std::size_t first = 0; first < m_places.size(); first += count)
        groups.push_back(loadGroup(part, first, count));
    return groups.size() == 1 ? groups[0] : llvm::concatenateVectors(m_builder, groups);
}

llvm::Value* Transfer::loadGroup(const AccessPart& part, std::size_t first, std::size_t count) {
    llvm::Type* element = m_builder.getIntNTy(bitsIn(part));
    const auto vectorOf = [&](std::uint64_t elements) {
        return llvm::FixedVectorType::get(element, static_cast<unsigned>(elements));
    };
    const std::span places = std::span(m_places).subspan(first, count);
    if (std::ranges::count(places, places[0]) == std::ssize(places))
        return m_builder.CreateVectorSplat(static_cast<unsigned>(count),
                                           loadScalar({places[0] + part.offset, part.size}));
    if (std::ranges::adjacent_find(places, [&](std::uint32_t a, std::uint32_t b) { return b != a + part.size; }) ==
        places.end())
        return m_builder.CreateAlignedLoad(vectorOf(count), at(places[0] + part.offset), llvm::Align(1));
    std::map<std::uint32_t, Choices> byPiece;
    for (std::size_t lane = 0; lane < count; ++lane) {
        const std::uint32_t piece = pieceOf(places[lane] + part.offset);
        byPiece.try_emplace(piece, count, -1).first->second[lane] =
            static_cast<int>((places[lane] + part.offset - piece) / part.size);
    }
    if (!liesInWords(part) || byPiece.size() > lanesOfGroup / 2)
        return m_builder.CreateMaskedGather(vectorOf(count), addressesOf(part.offset, first, count), llvm::Align(1));
    llvm::Value* gathered = nullptr;
    for (const auto& [piece, choices] : byPiece) {
        llvm::Value*& loaded = m_pieces[{piece, part.size}];
        if (loaded == nullptr)
            loaded = m_builder.CreateAlignedLoad(vectorOf(pieceBytes() / part.size), at(piece), llvm::Align(1));
        gathered = withChosen(m_builder, gathered, loaded, choices);
    }
    return gathered;
}

void Transfer::store(const std::vector<AccessPart>& parts, const Scalars& values, llvm::Value* mask) {
    const auto count = static_cast<unsigned>(m_places.size());
    llvm::Value* lanes = m_builder.CreateBitCast(mask, llvm::FixedVectorType::get(m_builder.getInt1Ty(), count));
    if (std::ranges::max(m_places) == 0) {
        // Of the lanes that write one place, the last one's value stays.
        llvm::BasicBlock* behind = m_emitter.newBlock();
        m_emitter.expect(m_builder.CreateIsNotNull(mask), behind);
        llvm::Value* last = m_builder.CreateXor(
            m_builder.CreateBinaryIntrinsic(llvm::Intrinsic::ctlz, mask, m_builder.getTrue()), count - 1);
        for (std::size_t i = 0; i < parts.size(); ++i)
            m_builder.CreateAlignedStore(m_builder.CreateExtractElement(values[i], last), at(parts[i].offset),
                                         llvm::Align(1));
        m_builder.CreateBr(behind);
        m_builder.SetInsertPoint(behind);
    } else if (!storeInPieces(parts, values, lanes)) {
        for (std::size_t i = 0; i < parts.size(); ++i)
            m_builder.CreateMaskedScatter(values[i], addressesOf(parts[i].offset, 0, count), llvm::Align(1), lanes);
    }
}

/// Returns false if the pattern does not suit that, as when two lanes write one place.
bool Transfer::storeInPieces(const std::vector<AccessPart>& parts, const Scalars& values, llvm::Value* lanes) {
    const std::uint64_t size = parts[0].size;
    if (!std::ranges::all_of(parts, [&](const AccessPart& part) { return part.size == size && liesInWords(part); }))
        return false;
    const std::size_t elements = pieceBytes() / size;
    const int nobody = static_cast<int>(m_places.size());
    std::map<std::uint32_t, Choices> writers;
    std::map<std::pair<std::uint32_t, std::size_t>, Choices> byPieceAndPart;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (int lane = 0; lane < nobody; ++lane) {
            const std::uint64_t place = m_places[static_cast<std::size_t>(lane)] + parts[i].offset;
            const std::uint32_t piece = pieceOf(place);
            const std::size_t element = (place - piece) / size;
            if (std::exchange(writers.try_emplace(piece, elements, nobody).first->second[element], lane) != nobody)
                return false;
            byPieceAndPart.try_emplace({piece, i}, elements, -1).first->second[element] = lane;
        }
    }
    if (2 * byPieceAndPart.size() > m_places.size() * parts.size())
        return false;
    std::map<std::uint32_t, llvm::Value*> contents;
    for (const auto& [key, choices] : byPieceAndPart)
        contents[key.first] = withChosen(m_builder, contents[key.first], values[key.second], choices);
    for (const auto& [piece, choices] : writers)
        m_builder.CreateMaskedStore(contents[piece], at(piece), llvm::Align(1),
                                    m_builder.CreateShuffleVector(lanes, constantLike(lanes, 0), choices));
    return true;
}

} // namespace heddle::executor::native
