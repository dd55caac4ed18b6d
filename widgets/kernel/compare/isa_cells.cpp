#include "widgets/kernel/compare/isa_cells.h"

#include "widgets/common/text.h"

namespace heddle::widgets {

Cell instructionCell(const ListedInstruction& instruction) {
    constexpr std::uint32_t deepestIndent = 8;
    const QString label = instruction.label == 0 ? QString() : QStringLiteral("L%1: ").arg(instruction.label);
    return {.text = QStringLiteral("│").repeated(std::min(instruction.loopDepth, deepestIndent)) + label +
                    toQt(instruction.text),
            .code = true};
}

} // namespace heddle::widgets
