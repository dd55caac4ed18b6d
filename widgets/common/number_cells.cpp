#include "widgets/common/number_cells.h"

#include "engine/base/writeup.h"
#include "widgets/common/text.h"

#include <QLocale>

#include <cmath>

namespace heddle::widgets {

Cell countCell(std::optional<double> count, int decimals) {
    return count && std::isfinite(*count) ? Cell{.text = QLocale().toString(*count, 'f', decimals), .rank = count}
                                          : Cell{dash()};
}

Cell shareCell(std::optional<double> share) {
    return share ? Cell{.text = QLocale().toString(100 * *share, 'f', 1) + u'%',
                        .bar = std::clamp(*share, 0.0, 1.0),
                        .rank = share}
                 : Cell{dash()};
}

Cell durationCell(std::optional<double> nanoseconds) {
    return nanoseconds ? Cell{.text = toQt(timeField(nanoseconds).text), .rank = nanoseconds} : Cell{dash()};
}

Cell sizeCell(std::optional<double> bytes) {
    return bytes ? Cell{.text = toQt(bytesField(bytes).text),
                        .tooltip = Table::tr("%1 bytes").arg(countCell(bytes).text),
                        .rank = bytes}
                 : Cell{dash()};
}

} // namespace heddle::widgets
