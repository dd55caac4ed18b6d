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
Tone toneOf(order::Work kind);

/// Labels above `area`, and lines down through it.
void paintTicks(QPainter& painter, const order::Window& window, order::Nanoseconds origin, const QRect& area);

struct OrderWords {
    Q_DECLARE_TR_FUNCTIONS(OrderWords)

public:
    static QString summaryOf(const order::Orders& orders);
    static QString summaryOf(const order::Timeline& timeline);
    static QString describe(const order::Timeline& timeline, order::EventId event);
    static QString detailOf(const order::Fold& box);
    /// The label of a comparison's figure.
    static QString labelOf(std::string_view key);
    static QString statusOf(std::string_view status);

private:
    /// Lines, each after a line break, that give its operator, its modules and its Python function.
    static QString originText(const order::EventLog& log, const order::Event& event);
};

} // namespace heddle::widgets
