#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

#include <vector>

namespace heddle::widgets {

/// Rows of bars on one scale, each made of the same parts, under a legend.
class StackedBars : public QWidget {
    Q_OBJECT

public:
    struct Part {
        QString name;
        Tone tone{};
    };

    struct Row {
        QString label;
        std::vector<double> values; ///< One for each part.
        QString total;
    };

    /// `name` is for accessibility tools.
    explicit StackedBars(const QString& name, QWidget* parent = nullptr);

    /// A line crosses the bars at `limit`, unless that is 0.
    void showRows(std::vector<Part> parts, std::vector<Row> rows, double limit = 0);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 10; }

    std::vector<Part> m_parts;
    std::vector<Row> m_rows;
    double m_limit = 0;
};

} // namespace heddle::widgets
