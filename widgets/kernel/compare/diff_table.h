#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

namespace heddle::widgets {

/// The colours that tie lines of source to their instructions. A line has the same one in both versions.
struct LineBands {
    LineBands() = default;
    explicit LineBands(const SideBySide& view);

    std::map<std::uint32_t, std::size_t> before;
    std::map<std::uint32_t, std::size_t> after;
};

/// Two versions of the source or of the machine code, row against row. Long rows wrap.
class DiffTable : public Table {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Source, Isa };

    /// The lines of source that a row is of. 0 where it has none.
    struct Lines {
        std::uint32_t before = 0;
        std::uint32_t after = 0;
    };

    explicit DiffTable(Subject subject);

    void showView(std::shared_ptr<const SideBySide> view, LineBands bands);
    QString summary() const;
    bool hasChanges() const;

    Lines linesAt(int row) const;
    /// Those of the first row, from the middle of the view on, that has instructions.
    Lines linesInView() const;
    /// Brings the rows of those lines into view, and with `selects` selects them.
    void follow(const Lines& lines, bool selects);
    void stepToChange(int direction);

private:
    const std::vector<AlignedRow>& rows() const;
    bool hasBaseline() const;
    std::uint32_t lineOf(const AlignedRow& row, bool inBaseline) const;
    Cell cellAt(int row, int column) const;

    Subject m_subject;
    std::shared_ptr<const SideBySide> m_view = std::make_shared<const SideBySide>();
    LineBands m_bands;
};

} // namespace heddle::widgets
