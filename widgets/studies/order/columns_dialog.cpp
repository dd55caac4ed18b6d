#include "widgets/studies/order/columns_dialog.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace heddle::widgets {

ColumnsDialog::ColumnsDialog(const order::TableOptions& options, QWidget* parent)
    : QDialog(parent), m_dates(new QComboBox), m_unit(new QComboBox) {
    setWindowTitle(tr("Columns and dates"));
    auto* form = new QFormLayout(this);
    for (const auto& [role, label] : {std::pair("case", tr("Case")),
                                      {"activity", tr("Activity")},
                                      {"start", tr("Start")},
                                      {"end", tr("End")},
                                      {"duration", tr("Duration")},
                                      {"lifecycle", tr("Lifecycle")}}) {
        auto* title = m_titles[role] =
            new QLineEdit(options.columns.contains(role) ? toQt(options.columns.at(role)) : QString());
        title->setObjectName(role);
        title->setPlaceholderText(tr("Column title, or empty to guess"));
        title->setMinimumWidth(36 * fontMetrics().averageCharWidth());
        form->addRow(label, title);
    }
    m_dates->setObjectName("dates");
    m_dates->addItems({tr("Guess"), tr("Month first"), tr("Day first")});
    m_dates->setCurrentIndex(options.dayFirst ? 1 + static_cast<int>(*options.dayFirst) : 0);
    m_unit->addItems(
        {tr("Guess"), QStringLiteral("ns"), QStringLiteral("µs"), QStringLiteral("ms"), QStringLiteral("s")});
    m_unit->setCurrentIndex(options.unit ? 1 + (*options.unit / 3) : 0);
    form->addRow(tr("Dates"), m_dates);
    form->addRow(tr("Unit of numbers"), m_unit);
    form->addRow(okOrCancel(this));
}

order::TableOptions ColumnsDialog::options() const {
    order::TableOptions options;
    for (const auto& [role, title] : m_titles)
        if (!title->text().trimmed().isEmpty())
            options.columns[role] = title->text().trimmed().toStdString();
    if (m_dates->currentIndex() > 0)
        options.dayFirst = m_dates->currentIndex() == 2;
    if (m_unit->currentIndex() > 0)
        options.unit = 3 * (m_unit->currentIndex() - 1);
    return options;
}

} // namespace heddle::widgets
