#pragma once

#include "engine/run/profile/prediction.h"

#include <QWidget>

namespace heddle::widgets {

/// A predicted time: what bounds it, how busy each resource is, and the lines that take most of it.
class TimeSection : public QWidget {
    Q_OBJECT

public:
    TimeSection(const Prediction& prediction, const std::optional<Prediction>& baseline);

signals:
    void lineChosen(std::uint32_t line);
};

} // namespace heddle::widgets
