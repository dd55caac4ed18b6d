#pragma once

#include "widgets/common/icons.h"

#include <QListView>

namespace heddle::widgets {

struct RailRow {
    QString title;
    QStringList figures; ///< In small print below the title, as many as fit.
    Icon icon = Icon::Dot;
    Tone tone = Tone::Muted; ///< Of the icon.
    bool isFlagged = false;  ///< It has a flag at the right of its title.
    QString tooltip;
};

/// A narrow list whose rows have an icon for their state, a title and a line of figures. Rows are made when they are
/// shown, so a long list costs nothing.
class RailView : public QListView {
    Q_OBJECT

public:
    RailView(const QString& name, const char* objectName);

    /// `marked` is the row to select, or -1.
    void showRows(int count, std::function<RailRow(int)> rowAt, int marked);

    QSize sizeHint() const override;

    QSize minimumSizeHint() const override { return {0, std::max(sizeHintForRow(0), 0)}; }

signals:
    /// By a click or by Return.
    void rowChosen(int row);

private:
    class Model;
    Model* m_model;
    int m_marked = -1;
};

} // namespace heddle::widgets
