#pragma once

#include "engine/kernel/version/cost_changes.h"

#include <QWidget>

namespace heddle::widgets {

/// One count: by how much it changed, a bar for each version, and why.
class CostRow : public QWidget {
    Q_OBJECT

public:
    explicit CostRow(const CostChange& cost);

signals:
    void lineChosen(std::uint32_t line);
};

} // namespace heddle::widgets
