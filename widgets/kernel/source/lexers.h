#pragma once

#include "widgets/common/theme.h"

#include <vector>

class QObject;
class QsciLexer;

namespace heddle::widgets {

enum class Language : std::uint8_t { Cpp, Python };

/// One that also knows the words of HIP and CUDA, or of Triton.
QsciLexer* newLexer(Language language, QObject* parent);

/// The styles of that lexer which are not plain.
std::vector<std::pair<int, Tone>> tonesOfStyles(Language language);

} // namespace heddle::widgets
