#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "engine/kernel/version/wait_frequencies.h"
#include "engine/launch/profile_views.h"
#include "widgets/common/table.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heddle::widgets {

class WaitPicture;

/// Wait reasons, the waits behind the chosen reason, and the code around the chosen wait.
class WaitsPage : public QWidget {
    Q_OBJECT

public:
    explicit WaitsPage(QWidget* parent = nullptr);

    /// With a run of this code, the waits and their reasons are ranked by how often they ran. It may be null.
    void showView(std::shared_ptr<const SideBySide> view, std::shared_ptr<const RunResult> run);

signals:
    /// Lines of the current source: that of the wait, and those of what it waits for.
    void linesChosen(std::uint32_t line, const std::vector<std::uint32_t>& related);

private:
    struct ListedWait {
        const Wait* wait = nullptr;
        std::vector<const CounterDrain*> drains; ///< Those for the chosen reason, or all.
        bool ranked = false;
        Figure executions;
    };

    static Cell cellOf(const Listing& code, const CounterDrain& drain, int column);
    static Cell cellOf(const Listing& code, const ListedWait& listed, int column);
    bool showsBaseline() const;
    const Listing* listing() const;
    void showSummary();
    void addFrequencies(std::vector<Column>& columns, std::vector<std::vector<Cell>>& rows) const;
    void chooseReason(int row);
    void showChange();
    void showList();
    void chooseWait(int row);
    void showCode(const ListedWait& chosen);

    std::shared_ptr<const SideBySide> m_view;
    std::shared_ptr<const RunResult> m_run;
    WaitFrequencies m_frequencies;                               ///< Its reasons are as the summary lists them.
    std::optional<std::pair<std::string, std::string>> m_reason; ///< The counter and reason that the list is cut to.
    std::vector<ListedWait> m_listed;
    Table* m_summary;
    WaitPicture* m_change;
    QLabel* m_caption;
    QComboBox* m_side;
    Table* m_list;
    QLabel* m_sourceLine;
    Table* m_code;
};

} // namespace heddle::widgets
