#pragma once

#include "engine/studies/order/folding.h"
#include "widgets/common/table.h"

#include <QCoreApplication>

namespace heddle::widgets {

QString spanText(order::Nanoseconds time);
Cell timeCell(std::optional<order::Nanoseconds> time);
/// Brief, with the whole name as its tooltip.
Cell nameCell(const std::string& name);
QString titleOf(const order::EventLog& log, order::EventId event);

Tone toneOf(bool flagged, bool critical);
Tone toneOf(order::Timeline::Relation relation);

struct OrderWords {
    Q_DECLARE_TR_FUNCTIONS(OrderWords)

public:
    static QString summaryOf(const order::Orders& orders);
    static QString summaryOf(const order::Timeline& timeline);
    static QString describe(const order::Timeline& timeline, order::EventId event);
    static QString detailOf(const order::Fold& box);
    static QString causeOf(const order::EventLog& log, const order::IdleGap& gap,
                           const std::optional<order::HostWork>& work);
    /// The label of a comparison's figure.
    static QString labelOf(std::string_view key);
    static QString statusOf(std::string_view status);
};

} // namespace heddle::widgets
