#include "engine/code/report/wait_words.h"

#include "engine/code/isa/wait.h"

#include <map>

namespace heddle {
namespace {

Message labelIn(const std::map<std::string_view, FixedPhrase>& labels, const std::string& name) {
    const auto found = labels.find(name);
    return found == labels.end() ? Message(name) : Message(found->second);
}

} // namespace

Message counterLabel(const std::string& counter) {
    return labelIn({{"vmem_load", FixedPhrase("memory load")},
                    {"vmem_store", FixedPhrase("memory store")},
                    {"lds", FixedPhrase("LDS")},
                    {"smem", FixedPhrase("scalar load")},
                    {"barrier", FixedPhrase("other waves")},
                    {"other", FixedPhrase("slow instruction")}},
                   counter);
}

Message reasonLabel(const std::string& reason) {
    return labelIn({{wait_reason::resultUsed, FixedPhrase("result used")},
                    {wait_reason::barrier, FixedPhrase("barrier")},
                    {wait_reason::registerReused, FixedPhrase("register reused")},
                    {wait_reason::memoryOrder, FixedPhrase("memory order")},
                    {wait_reason::programExit, FixedPhrase("kernel end")},
                    {wait_reason::explicitPacket, FixedPhrase("written in source")},
                    {wait_reason::loopEntryPartial, FixedPhrase("loop entry, partial")},
                    {wait_reason::loopEntryFull, FixedPhrase("loop entry, full")},
                    {wait_reason::loopCarriedPartial, FixedPhrase("earlier turn, partial")},
                    {wait_reason::loopCarriedFull, FixedPhrase("earlier turn, full")},
                    {wait_reason::unknown, FixedPhrase("unknown")}},
                   reason);
}

} // namespace heddle
