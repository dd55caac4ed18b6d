#pragma once

#include "engine/launch/profile_views.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heddle::widgets {

class Banner;
class LanePicture;
class SectorPicture;
class Table;
struct ComparedProfiles;

/// The memory profile of the last run beside its baseline's: the totals, a table, and the chosen access's picture.
class MemoryPage : public QWidget {
    Q_OBJECT

public:
    explicit MemoryPage(QWidget* parent = nullptr);

    /// `outdated` means that the source or launch has changed since.
    void showRun(std::shared_ptr<const RunResult> result, bool outdated, bool allowsBetter);
    void showCounters();
    /// The header that its lines are of. Empty for the source itself.
    std::string sourceFile() const;
    /// Chooses the line's most wasteful access, if it has any.

    void selectLine(std::uint32_t line);

signals:
    /// The user chose a line of the current source.
    void lineChosen(std::uint32_t line);

private:
    enum class Listing : std::uint8_t { Accesses, Lines, Arrays, Counters };

    const LaunchResult* launch() const;
    const MemoryProfile* profile(bool ofBaseline) const;
    ComparedProfiles profiles() const;
    bool showsBaseline() const;
    void showLaunch();
    void showListing();
    void showRow(int row);

    std::shared_ptr<const RunResult> m_result;
    bool m_outdated = false;
    bool m_allowsBetter = true;
    std::vector<AccessGroup> m_groups;
    std::vector<std::uint32_t> m_lines; ///< Of each row, where rows have lines.
    Banner* m_notice;
    QWidget* m_body;
    Table* m_totals;
    QComboBox* m_listing;
    QComboBox* m_launch;
    QComboBox* m_side;
    Table* m_table;
    QWidget* m_detail;
    QLabel* m_caption;
    LanePicture* m_picture;
    SectorPicture* m_sectors;
};

} // namespace heddle::widgets
