#pragma once

#include "engine/kernel/version/variants.h"
#include "widgets/common/table.h"

class QPushButton;

namespace heddle::widgets {

/// The variants of a kernel in one table, run on equal inputs. Any two can be opened side by side.
class VariantsPage : public QWidget {
    Q_OBJECT

public:
    explicit VariantsPage(QWidget* parent = nullptr);

    /// `activity` says what is under way, or why there is no table.
    void showVariants(std::shared_ptr<const VariantTable> variants, const QString& activity);

signals:
    void comparisonWanted(std::size_t before, std::size_t after);
    void kernelChosen(const std::string& name);

private:
    std::vector<Cell> cellsOf(const VariantTable::Row& row) const;

    std::shared_ptr<const VariantTable> m_variants;
    KernelLabels m_labels;
    QLabel* m_summary;
    Table* m_table;
    QPushButton* m_compare;
};

} // namespace heddle::widgets
