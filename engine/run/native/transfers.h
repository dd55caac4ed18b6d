#pragma once

#include "engine/run/native/emitter.h"

#include <map>

namespace heddle::executor::native {

/// Moves the bytes of one run of lanes, whose places relative to each other are known and lie within bounds. Most
/// patterns become a few whole vectors and shuffles, since gathers are slow on many processors.
class Transfer {
public:
    /// `places` has each lane's distance from `memory`. All that lies within `span` bytes of that may be read.
    Transfer(Emitter& emitter, llvm::Value* memory, std::vector<std::uint32_t> places, std::uint32_t span)
        : m_emitter(emitter), m_builder(emitter.builder()), m_memory(memory), m_places(std::move(places)),
          m_span(span) {}

    llvm::Value* loadScalar(const AccessPart& part);
    llvm::Value* load(const AccessPart& part);
    /// `values` has a vector for each part, and `mask` a bit for each lane.
    void store(const std::vector<AccessPart>& parts, const Scalars& values, llvm::Value* mask);

private:
    /// The span is divided into pieces of a vector each. The last one may overlap the one before it.
    std::uint32_t pieceBytes() const;
    std::uint32_t pieceOf(std::uint64_t at) const;
    bool liesInWords(const AccessPart& part) const;

    llvm::Value* at(std::uint64_t offset);
    llvm::Value* addressesOf(std::uint64_t offset, std::size_t first, std::size_t count);
    llvm::Value* loadGroup(const AccessPart& part, std::size_t first, std::size_t count);
    bool storeInPieces(const std::vector<AccessPart>& parts, const Scalars& values, llvm::Value* lanes);

    Emitter& m_emitter;
    Builder& m_builder;
    llvm::Value* m_memory;
    std::vector<std::uint32_t> m_places;
    std::uint32_t m_span;
    std::map<std::pair<std::uint32_t, std::uint64_t>, llvm::Value*> m_pieces; ///< By start and size of element.
};

} // namespace heddle::executor::native
