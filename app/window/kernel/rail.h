#pragma once

#include "app/window/kernel/source_pane.h"

#include <QPointer>

namespace heddle::widgets {
class RailView;
struct RailRow;
} // namespace heddle::widgets

namespace heddle::window {

/// The kernels and the kept versions of the file in front, each with its state and main figures. A click on a kernel
/// shows it, and a click on a version makes that the baseline.
class Rail : public QWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent = nullptr);

    void showFor(SourcePane& pane);

private:
    static widgets::RailRow rowOf(const QString& title, const Entry* entry, const Verdict* verdict,
                                  const Message& cost);
    void showKernels(const Document& document);
    void showVersions(const Document& document);
    /// The first row is the current state, and the newest version follows it.
    std::optional<std::size_t> versionAt(int row) const;
    void offerMenu(const QPoint& place);
    void rename(std::size_t index);

    QPointer<SourcePane> m_pane;
    widgets::RailView* m_kernels;
    widgets::RailView* m_versions;
    Message m_cost; ///< Every row shows this one, so that they can be compared.
    std::shared_ptr<const SideBySide> m_view;
    std::vector<const Entry*> m_entries; ///< Of that view, for the rows of kernels.
};

} // namespace heddle::window
